// The blocks that come down: those under the cat, which are sinking lifts, and a row beyond them.

import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { ShownLift, Staging } from '../art';
import { sincePassing, thrown, type Burst } from '../mishaps';
import { framesOf, luck, shade, type ScreenPen, type Picture } from '../shapes';
import { BRICK, drawDebris, GREY, shadeBricks, WOOD, type Dust } from './rubble';

const STOREY = { bay: 32, height: 40, bays: 5, count: 4, cornice: 12 };
/** A block is struck when the cat is this far from it, so that it is seen to break. */
export const STRIKE_AHEAD = 70;
/** The floors are crushed at this depth under the end of the roof's trip. */
const CRUSH_DEPTH = 64;
const CRACKS = { width: 160, height: 220, spacing: 53, speed: 5 };
/** The front splits into slices, which slip by up to so many pixels. */
const SLICE = { width: 32, slip: 14, ticks: ms(1800) };
const DUST_DEPTH = 170;
/** Whole bays drop out of the top storey, this far ahead of the cat. */
const SHEDS_AHEAD = 110;
const PANEL: Burst = { count: 1, rise: 0.4, drift: 0.3, spread: 0.5 };
const SHED: Burst = { count: 18, rise: 2, drift: 0.3, spread: 1.3 };
const SHAKE = { size: 1, ticks: ms(200) };
const FAR = {
  spacing: 290,
  width: 76,
  height: 260,
  rise: 150,
  depth: 0.5,
  ahead: 340,
  falls: ms(1700),
};

function shadeFront(style: number, x: number, y: number): string | undefined {
  const [across, down] = [(x % STOREY.bay) - 15.5, y % STOREY.height];
  const kind = luck(Math.floor(x / STOREY.bay) + style, Math.floor(y / STOREY.height));
  const arch = style === 0 ? across ** 2 / 20 : 0;
  const depth = Math.min(8 + 2 * style - Math.abs(across), down - 7 - arch, 30 - down);
  const isBoard =
    kind < 0.4 && depth > -4 && Math.abs(Math.abs(down - 19) - Math.abs(across) / 1.5) < 2.2;
  if (isBoard) return WOOD[down > 19 === across > 0 ? 2 : 1];
  if (depth > 0) {
    if (Math.abs(across) < 1 || down === 17) return GREY[3];
    return wrap(3 * across + down * (1 + 3 * kind), 34) < 11 ? '#3b4a72' : GREY[0];
  }
  if (down >= 30 && down < 33 && Math.abs(across) < 12) return GREY[down < 32 ? 5 : 1];
  if (depth > -2) return style === 0 ? BRICK[4] : GREY[2];
  if (style === 0) return shadeBricks(x, y);
  return GREY[down > 37 ? 2 : down < 14 * luck(x) ** 4 || x % STOREY.bay === 0 ? 3 : 4];
}

function shadeCornice(x: number, y: number): string | undefined {
  return GREY[y < 5 ? 5 : y < 10 && y > 5 && x % 8 < 5 ? 4 : 1];
}

function shadeCracks(x: number, y: number): string | undefined {
  const crack = Math.floor(x / CRACKS.spacing);
  const [step, share] = [Math.floor(y / 11), (y % 11) / 11];
  const middle = 12 + 28 * (luck(crack, step) * (1 - share) + luck(crack, step + 1) * share);
  const out = (x % CRACKS.spacing) - middle;
  const half = 3.2 * Math.sin((Math.PI * (y + 12)) / (CRACKS.height + 12));
  if (Math.abs(out) < half) return GREY[0];
  return out > 0 && out < half + 1.2 ? GREY[5] : undefined;
}

/** Its top is already broken, so that it does not look like somewhere to land. */
function shadeFar(x: number, y: number): string | undefined {
  if (y < 4 * Math.floor(Math.abs((x >> 3) - 3) * 1.3 + 3 * luck(x >> 3))) return undefined;
  if (x % 12 > 4 && x % 12 < 11 && y % 18 > 7 && y > 30) return GREY[0];
  return GREY[x < 3 || y % 18 === 1 ? 3 : 2];
}

export interface Condemned {
  drawFarRow(pen: ScreenPen, staging: Staging): void;
  drawPlume(pen: ScreenPen, staging: Staging, lift: ShownLift): void;
  drawBlock(pen: ScreenPen, staging: Staging, lift: ShownLift, index: number): void;
}

export function* paintCondemned(
  farDust: Dust,
  nearDust: Dust,
  wallpaper: Picture,
): Generator<void, Condemned> {
  const fronts = yield* framesOf(2, (style) =>
    shade(STOREY.bays * STOREY.bay, STOREY.count * STOREY.height, (x, y) =>
      shadeFront(style, x, y),
    ),
  );
  const cornice = yield* shade(8, STOREY.cornice, shadeCornice);
  const cracks = yield* shade(CRACKS.width, CRACKS.height, shadeCracks);
  const far = yield* shade(FAR.width, FAR.height, shadeFar);

  return {
    drawFarRow(pen, staging) {
      const { from, hero, blocks, lifts, reducedMotion, screen } = staging;
      const roofs = [...blocks, ...lifts.map(({ x, homeY }) => ({ x, y: homeY }))].sort(
        (one, other) => other.x - one.x,
      );
      // The last stretch before the landmark is left to the chimney.
      for (let at = from + FAR.spacing; at < -FAR.width; at += FAR.spacing) {
        const shifted = at + (reducedMotion ? 0 : (hero.x - at) * FAR.depth);
        const x = Math.max(from, Math.round(shifted - FAR.width / 2));
        const roof = roofs.find((one) => one.x < at - FAR.ahead / 2)?.y ?? 0;
        const age = sincePassing(staging, at - FAR.ahead);
        const fallen = reducedMotion ? 0 : Math.min(1, Math.max(0, age) / FAR.falls) ** 2;
        const y = Math.round(roof - FAR.rise * (1 - fallen) + 20 * fallen);
        const sway = fallen > 0 && fallen < 1 ? Math.round(Math.sin(age / 2)) : 0;
        pen.picture(far, x + sway, y);
        pen.rect(GREY[2], x, y + FAR.height, FAR.width, screen.bottom - y);
        if (!reducedMotion) farDust(pen, { x, y: roof, width: FAR.width, height: FAR.width }, age);
      }
    },

    drawPlume(pen, staging, { x, y, width }) {
      farDust(pen, { x, y: y + 24, width, height: 0 }, sincePassing(staging, x));
    },

    drawBlock(pen, staging, { x, y, width, homeY, trip }, index) {
      if (!pen.sees(x - FAR.width, y, width + 2 * FAR.width, Infinity)) return;
      const front = fronts[index % fronts.length] as Picture;
      const age = sincePassing(staging, x - STRIKE_AHEAD);
      const [crush, sunk] = [homeY + trip + CRUSH_DEPTH, (y - homeY) / trip];
      const margin = (width % STOREY.bay) / 2;
      pen.cover(front, { x, y: crush, width, height: pen.screen.bottom - crush }, margin);
      pen.rect(GREY[0], x, y, width, crush - y);
      for (let left = 0; left < width; left += SLICE.width) {
        const slip =
          SLICE.slip * luck(left, x) * Math.min(1, sunk + Math.max(0, age) / SLICE.ticks);
        const top = y + STOREY.cornice + Math.round(slip);
        const slice = {
          x: x + left,
          y: top,
          width: Math.min(SLICE.width, width - left),
          height: crush - top,
        };
        pen.cover(front, slice, margin - left);
      }
      pen.cover(cornice, { x, y, width, height: STOREY.cornice });
      if (age < 0) return;
      pen.cover(cracks, {
        x,
        y: y + 3,
        width,
        height: Math.min(CRACKS.height, Math.round(age * CRACKS.speed)),
      });
      for (let left = margin; left + STOREY.bay <= width; left += STOREY.bay) {
        const bay = {
          x: x + left,
          y: y + STOREY.cornice,
          width: STOREY.bay,
          height: STOREY.height,
        };
        const [falling] = thrown(bay, sincePassing(staging, bay.x - SHEDS_AHEAD), PANEL);
        if (!falling || luck(bay.x) < 0.4) continue;
        pen.cover(wallpaper, bay, -left * 2);
        pen.cover(front, { ...bay, x: Math.round(falling.x), y: Math.round(falling.y) });
      }
      nearDust(pen, { x, y: crush + 40, width, height: DUST_DEPTH }, age);
      for (const share of [0.3, 0.6, 0.9])
        drawDebris(
          pen,
          { x: Math.round(x + width * share), y: y + 30 },
          sincePassing(staging, x + width * share - 2 * STRIKE_AHEAD),
          SHED,
        );
      if (age < SHAKE.ticks || (sunk > 0 && sunk < 1)) staging.shake(SHAKE.size);
    },
  };
}
