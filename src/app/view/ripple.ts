// The breeze along a scarf or a cable.

import type { VerletChain } from '../../core/physics/verlet';

/** In pixels, radians a tick, and radians from one body to the next. */
export interface Ripple {
  readonly push: number;
  readonly rate: number;
  readonly perBody: number;
}

/** Pushes each free body up or down, in a wave that runs along the chain. */
export function ripple(
  { bodies }: VerletChain,
  { push, rate, perBody }: Ripple,
  tick: number,
): void {
  bodies.forEach((body, index) => {
    if (!body.pinned) body.y += push * Math.sin(tick * rate + index * perBody);
  });
}
