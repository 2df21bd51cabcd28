// The ship makes ready: her horn blows, her lights come on, her smoke rolls and the gulls go up.

import { range, wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import { circleOf } from '../../circles';
import type { Staging } from '../art';
import { drawSearchlight, figure } from '../drafting';
import { framesOf, hypot, luck, shadeAround, type ScreenPen } from '../shapes';
import { BRIDGE, DECKHOUSE, FUNNEL } from './ship';

const SMOKE = { puffs: 14, sizes: 8, least: 7, growth: 4, ticks: ms(2200), drift: 260, rise: 120 };
const SOOT = ['#2a3d50', '#3b5266', '#557085'] as const;
const HORN = { x: 190, up: 150, ticks: ms(2600), every: ms(400), reach: 150, ink: '#bfe0ea' };
const SWEEP = { ticks: ms(2600), angle: 0.85, lamps: [-52, 52], strength: 2 };
const FESTOON = { bulbs: 30, sag: 22, to: 452, inks: ['#ff9db0', '#a9c4ff', '#c4f0c0'] };
/** One in `perched` is in sight beforehand, since a full row would look like a ledge. */
const GULL = {
  count: 30,
  perched: 4,
  over: ms(1500),
  flapTicks: 7,
  inks: { w: '#b4cbd6', g: '#66808f' },
};
const GULL_POSES = [
  ['.......ww..', '.......wwg.', 'gg.gggwww..', '.gggggwww..', '...wwwww...', '.....g.....'],
  ['gg.........gg', '.ww.......ww.', '..www...www..', '....wwwww....', '......ww.....'],
  ['.............', '..www...www..', '.wwwww.wwwww.', 'gg...www...gg', '......ww.....'],
  ['.............', '.............', '....wwwww....', '..www.wwwww..', '.gg.......gg.'],
];
const FLAPS = [1, 2, 3, 2];
const MAST = { x: BRIDGE.x + BRIDGE.width / 2, up: BRIDGE.height + BRIDGE.mast };

/** Three lobes, lit from the upper left. */
function shadePuff(radius: number, x: number, y: number): string | undefined {
  const edge = radius * (0.82 + 0.18 * Math.abs(Math.sin(2.5 * Math.atan2(y, x) + radius)));
  if (hypot(x, y) > edge) return undefined;
  const fromLight = hypot(x + radius / 3, y + radius / 2) + wrap(x + y, 2);
  return SOOT[fromLight < 0.55 * radius ? 2 : Number(fromLight < 1.1 * radius)];
}

function drawHorn(pen: ScreenPen, { sinceClimax, reducedMotion }: Staging, deck: number): void {
  if (sinceClimax < 0 || sinceClimax > HORN.ticks || reducedMotion) return;
  for (const wave of [0, 1]) {
    const share = (wave + (sinceClimax % HORN.every) / HORN.every) / 2;
    const radius = HORN.reach * share;
    const arcs = circleOf(HORN.reach / 2)
      .filter(({ x, y }) => Math.abs(x) > 1.4 * Math.abs(y))
      .map(({ x, y }) => ({
        x: HORN.x + (2 * x * radius) / HORN.reach,
        y: deck - HORN.up + (2 * y * radius) / HORN.reach,
      }));
    pen.faded(1 - share, () => pen.specks(HORN.ink, arcs, 2));
  }
}

/** From the masthead to the stern, a bulb on each tick. */
function drawFestoon(pen: ScreenPen, { sinceClimax }: Staging, deck: number): void {
  const bulbs = range(1, FESTOON.bulbs).map((bulb) => {
    const share = bulb / FESTOON.bulbs;
    const up = MAST.up * (1 - share) + DECKHOUSE.height * share;
    const sag = -4 * FESTOON.sag * share * (1 - share);
    return { x: MAST.x + (FESTOON.to - MAST.x) * share, y: deck - up - sag };
  });
  for (const [index, ink] of FESTOON.inks.entries()) {
    const lit = bulbs.filter(
      (_, bulb) => bulb % FESTOON.inks.length === index && bulb < sinceClimax,
    );
    pen.specks(ink, lit, 2);
  }
}

export interface Sailing {
  drawBehind(pen: ScreenPen, staging: Staging, deck: number): void;
  drawInFront(pen: ScreenPen, staging: Staging, deck: number): void;
}

export function* paintSailing(): Generator<void, Sailing> {
  const puffs = yield* framesOf(SMOKE.sizes, (size) => {
    const radius = SMOKE.least + size * SMOKE.growth;
    return shadeAround(radius, (x, y) => shadePuff(radius, x, y));
  });
  const gulls = yield* framesOf(GULL_POSES.length, (pose) =>
    figure(GULL_POSES[pose] ?? [], GULL.inks),
  );

  /** A puff that left the funnel before the horn is only a wisp. */
  function drawSmoke(
    pen: ScreenPen,
    { time, sinceClimax }: Staging,
    funnel: number,
    deck: number,
  ): void {
    for (const puff of range(1, SMOKE.puffs)) {
      const age = wrap(time / SMOKE.ticks + puff / SMOKE.puffs, 1);
      const isThick = age * SMOKE.ticks < 3 * sinceClimax;
      const size = isThick ? 2 + Math.floor(age * (SMOKE.sizes - 2)) : Math.floor(2 * age);
      const stray = (luck(puff, funnel) - 0.5) * age * SMOKE.rise * 0.6;
      const [x, y] = [funnel + SMOKE.drift * age ** 1.5, deck + FUNNEL.top - SMOKE.rise * age];
      pen.faded((isThick ? 4 : 0.6) * (1 - age), () => pen.centred(puffs[size], x, y + stray));
    }
  }

  return {
    drawBehind(pen, staging, deck) {
      const { time, sinceClimax } = staging;
      for (const funnel of FUNNEL.xs) drawSmoke(pen, staging, funnel, deck);
      for (const [index, across] of sinceClimax < 0 ? [] : SWEEP.lamps.entries()) {
        const angle = SWEEP.angle * Math.sin((2 * Math.PI * time) / SWEEP.ticks + 2 * index);
        const lamp = { x: MAST.x + across, y: deck - BRIDGE.height - 8 };
        drawSearchlight(pen, lamp, angle + SWEEP.angle / 2, SWEEP.strength);
      }
    },

    drawInFront(pen, staging, deck) {
      const { sinceClimax, reducedMotion } = staging;
      drawFestoon(pen, staging, deck);
      drawHorn(pen, staging, deck);
      for (const gull of range(0, GULL.count - 1)) {
        const share = (gull + luck(gull) / 2) / GULL.count;
        const x = BRIDGE.x + share * (DECKHOUSE.to - BRIDGE.x - 12);
        const y = deck - 6 - (x < BRIDGE.x + BRIDGE.width ? BRIDGE.height : DECKHOUSE.height);
        const age = reducedMotion
          ? 0
          : Math.max(0, sinceClimax - share * GULL.over * luck(gull, 1));
        if (age === 0 && gull % GULL.perched > 0) continue;
        const pose = age > 0 ? FLAPS[Math.floor(age / GULL.flapTicks + gull) % FLAPS.length] : 0;
        const [across, up] = [0.8 + 1.6 * luck(gull, 2), 0.3 + luck(gull, 3)];
        pen.picture(gulls[pose ?? 0], x + age * across, y - age * up);
      }
    },
  };
}
