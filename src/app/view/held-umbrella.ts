// The umbrella that a cat carries, the hero or a ghost.

import type { RunState } from '../../core/sim/run-state';
import { AtlasSprite } from './atlas-sprite';
import type { Cat } from './cat';
import { frameEvery, type FrameContext } from './frame-context';

/** Where its handle is, from the paws: in the cat's arms, or over its shoulder. */
const OPEN = { sprite: 'umbrella', x: 1, y: -11 } as const;
const SHUT = { sprite: 'umbrella-shut', x: 0, y: -11 } as const;
const TICKS_PER_FRAME = 8;

export class HeldUmbrella extends AtlasSprite {
  constructor(private readonly page: HTMLImageElement) {
    super();
  }

  follow(frame: FrameContext, cat: Cat, { hero }: RunState): void {
    this.visible = hero.umbrella;
    if (!hero.umbrella) return;
    const { sprite, x, y } = hero.isGliding ? OPEN : SHUT;
    this.show(this.page, sprite, frameEvery(frame, TICKS_PER_FRAME));
    this.place(cat.x + hero.facing * x, cat.y + y, hero.facing > 0);
  }
}
