// The open arcade beyond the tower. At midnight its bells swing, and its pigeons pour out.

import { range, wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Staging } from '../art';
import { framesOf, hypot, luck, shade, shadeAround, type ScreenPen } from '../shapes';
import { BRONZE, depthInArch, masonry, STONE, TIMBER } from './stonework';

const ARCH = { width: 96, height: 128, radius: 37, springing: 52, beam: 30 };
const TOP = -136;
const BELL = { length: 50, mouth: 23, swing: 0.55, frames: 9, ticks: ms(1500) };
/** The peal runs along the arcade at this many pixels a tick. */
const PEAL_SPEED = 9;
const FLOCK = { count: 70, over: ms(2200), speed: 3.4, ink: '#a99bd1', flapTicks: 7 };

function shadeArch(x: number, y: number): string | undefined {
  const { width, height, radius, springing } = ARCH;
  const depth = depthInArch(x - width / 2 + 0.5, y - springing, radius, height - springing);
  if (y < 6) return STONE[y < 4 ? 3 : 0];
  if (depth < 0) return depth > -4 ? STONE[3] : masonry(1)(x, y);
  // The sky shows through, dimmed so that what flies in front of it stays clear.
  return Math.abs(y - ARCH.beam) < 3 ? TIMBER[1] : '#150f2980';
}

/** It hangs from the middle of its picture. */
function shadeBell(angle: number, pixelX: number, pixelY: number): string | undefined {
  const x = pixelX * Math.cos(angle) - pixelY * Math.sin(angle);
  const y = pixelX * Math.sin(angle) + pixelY * Math.cos(angle);
  if (Math.abs(y) < 5) return Math.abs(x) < 12 ? TIMBER[2] : undefined;
  const down = (y - 5) / (BELL.length - 10);
  if (down > 1) return hypot(x + 14 * angle, y - BELL.length + 4) < 4 ? BRONZE[1] : undefined;
  const half = BELL.mouth * (0.55 * Math.min(1, Math.sqrt(down * 5)) + 0.45 * down ** 3);
  if (!(Math.abs(x) < half)) return undefined;
  if (Math.abs(down - 0.82) < 0.03 || Math.abs(down - 0.25) < 0.02) return BRONZE[1];
  return BRONZE[[2, 3, 4, 3, 3, 2, 2, 1][Math.floor(4 + (4 * x) / half)] ?? 0];
}

/** They leave from ahead of the hero and overtake it, climbing. */
export function drawFlock(pen: ScreenPen, { sinceClimax, reducedMotion }: Staging): void {
  if (sinceClimax < 0 || reducedMotion) return;
  const wings = range(1, FLOCK.count).flatMap((bird) => {
    const leaves = luck(bird) ** 2 * FLOCK.over;
    const age = sinceClimax - leaves;
    if (age < 0) return [];
    const x =
      40 + 2.5 * leaves + 220 * luck(bird, 1) + age * FLOCK.speed * (0.5 + luck(bird, 2) / 2);
    const y = TOP + 110 * luck(bird, 3) - age * (0.3 + luck(bird, 4));
    const flap = wrap(Math.floor(age / FLOCK.flapTicks), 2) === 0 ? -1 : 0.5;
    return [-2, -1, 0, 1, 2].map((out) => ({ x: x + 2 * out, y: y + Math.abs(out) * flap * 1.5 }));
  });
  pen.specks(FLOCK.ink, wings, 2);
}

export function* paintBelfry(): Generator<
  void,
  (pen: ScreenPen, staging: Staging, from: number) => void
> {
  const arch = yield* shade(ARCH.width, ARCH.height, shadeArch);
  const still = (BELL.frames - 1) / 2;
  const bells = yield* framesOf(BELL.frames, (frame) =>
    shadeAround(BELL.length + 4, (x, y) => shadeBell((frame / still - 1) * BELL.swing, x, y)),
  );
  return (pen, { to, time, sinceClimax, screen }, from) => {
    const width = Math.ceil((to - from) / ARCH.width) * ARCH.width;
    pen.cover(arch, { x: from, y: TOP, width, height: screen.bottom - TOP });
    for (let x = from + ARCH.width / 2; x < from + width; x += ARCH.width) {
      for (let y = TOP + ARCH.beam; y < screen.bottom; y += ARCH.height) {
        const isRinging = sinceClimax * PEAL_SPEED > x - from && time > 0;
        const phase = 2 * Math.PI * (time / BELL.ticks + luck(x, y));
        pen.centred(bells[still + (isRinging ? Math.round(still * Math.sin(phase)) : 0)], x, y);
      }
    }
  };
}
