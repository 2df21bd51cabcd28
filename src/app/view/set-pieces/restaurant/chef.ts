// The chef. He beams at his fish until the cat is on it, then storms along behind the stoves.

import type { Box } from '../../../../core/physics/box';
import { clamp, range } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Staging } from '../art';
import { sincePassing, type Burst } from '../mishaps';
import { hypot, shadeAround, type ScreenPen } from '../shapes';
import type { Diners } from './diners';
import { CHEF, paintFigure } from './figures';

/** He keeps this far ahead of the cat, which leaves all of him on an upright screen. */
const LEAD = 150;
const MARGIN = 46;
/** Above the stove. */
const SHOULDERS = 50;
const FLUSH = { s: '#c4485a', S: '#8f2a48' };
const CHOP_TICKS = ms(400);
const STEAM = { puffs: 4, ticks: ms(500), reach: 30, ink: '#b9b0d9' };
const VOLLEY: Burst = { count: 4, rise: 3.8, drift: 2.2, spread: 1.4 };
const VOLLEY_SPACING = 56;
/** At the end of the stoves he faints, which clears the view. His hat comes down after him. */
const FAINT = { ahead: 96, ticks: ms(450), drop: 90, hatDrop: 100 };
const SHAKE = { size: 2, ticks: ms(300) };

export type Chef = (pen: ScreenPen, staging: Staging, stove: Box) => void;

export function* paintChef(diners: Diners): Generator<void, Chef> {
  const hat = yield* paintFigure(CHEF.hat);
  const proud = yield* paintFigure(CHEF.proud);
  const furious = yield* paintFigure(CHEF.furious, FLUSH);
  const body = yield* paintFigure(CHEF.body);
  const raised = yield* paintFigure(CHEF.raised);
  const chopping = yield* paintFigure(CHEF.chopping);
  const fist = yield* paintFigure(CHEF.fist);
  const puff = yield* shadeAround(5, (x, y) => (hypot(x, y) < 5 ? STEAM.ink : undefined));

  return (pen, staging, stove) => {
    const { hero, time, sinceClimax } = staging;
    const isFurious = sinceClimax >= 0;
    const [first, last] = [stove.x + MARGIN, stove.x + stove.width - MARGIN - 16];
    const x = clamp(hero.x + LEAD, first, last);
    const beat = isFurious ? Math.abs(Math.sin((Math.PI * time) / CHOP_TICKS)) : 0;
    const swoon = isFurious
      ? Math.max(0, sincePassing(staging, last - FAINT.ahead)) / FAINT.ticks
      : 0;
    const y = Math.round(stove.y - SHOULDERS - 7 * beat + FAINT.drop * swoon ** 2);
    for (let at = first; at < last; at += VOLLEY_SPACING)
      diners.drawPlates(
        pen,
        { x: at + MARGIN, y: stove.y - SHOULDERS },
        sincePassing(staging, at - LEAD),
        VOLLEY,
      );
    pen.picture(
      hat,
      x - hat.width / 2,
      Math.min(
        y - 49 - 9 * beat,
        stove.y - SHOULDERS - 49 + FAINT.hatDrop * Math.min(1, swoon / 3),
      ),
    );
    if (swoon > 1) return;
    if (isFurious && beat < 0.6) pen.picture(chopping, x - 82, y + 6);
    else pen.picture(raised, x - 60, y - 34);
    pen.picture(fist, x + 26, y - 8 - 4 * beat);
    pen.picture(body, x - body.width / 2, y);
    pen.picture(isFurious ? furious : proud, x - proud.width / 2, y - 24);
    if (!isFurious) return;
    for (const index of range(1, STEAM.puffs)) {
      const out = (time / STEAM.ticks + index / STEAM.puffs) % 1;
      pen.faded(1 - out, () => {
        for (const side of [-1, 1])
          pen.centred(puff, x + side * (30 + STEAM.reach * out), y - 18 - STEAM.reach * out ** 2);
      });
    }
    if (sinceClimax < SHAKE.ticks) staging.shake(SHAKE.size);
  };
}
