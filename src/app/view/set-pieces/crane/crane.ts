// The crane: over the quay's stacks, across the water on its loads, and down to the ship as it sails.

import { TILE_PIXELS } from '../../../../core/rules/units';
import type { Painting, Staging } from '../art';
import { ScreenPen } from '../shapes';
import { CONTAINER, paintCargo } from './cargo';
import { paintGantry } from './gantry';
import { drawQuayside, paintQuay } from './quay';
import { paintSailing } from './sailing';
import { drawHolds, paintShip } from './ship';

/** The jib is usually so far over the deck. A girder that is at least `walked` up is its top. */
const JIB = { usual: 11 * TILE_PIXELS, walked: 10 * TILE_PIXELS };
const THUD = { size: 3, ticks: 10 };

/** The quay and the ship's deck are level with the lowest roof, and the jib clears every load. */
function levelsOf({ blocks, girders, lifts }: Staging): { deck: number; jib: number } {
  const roofs = blocks.map(({ y }) => y);
  const deck = roofs.length > 0 ? Math.max(...roofs) : 2 * CONTAINER.height;
  const walkway = Math.min(...girders.filter(({ x }) => x < 0).map(({ y }) => y));
  const loads = lifts.map(({ homeY, trip }) => homeY + Math.min(0, trip) - CONTAINER.height);
  return {
    deck,
    jib: Math.min(deck - walkway >= JIB.walked ? walkway : deck - JIB.usual, ...loads),
  };
}

export function* paint(): Painting {
  const quay = yield* paintQuay();
  const cargo = yield* paintCargo();
  const gantry = yield* paintGantry();
  const drawShip = yield* paintShip();
  const sailing = yield* paintSailing();
  return {
    drawsGround: true,
    behind(context, staging) {
      const pen = new ScreenPen(context, staging.screen);
      const { deck, jib } = levelsOf(staging);
      cargo.drawYard(pen, staging, deck);
      gantry.draw(pen, staging, deck, jib);
      sailing.drawBehind(pen, staging, deck);
      drawQuayside(pen, quay, staging, deck);
      drawShip(pen, staging, deck);
      sailing.drawInFront(pen, staging, deck);
      drawHolds(pen, staging, deck);
      for (const girder of staging.girders) gantry.drawGirder(pen, girder, deck, jib);
      for (const block of staging.blocks) cargo.drawStack(pen, block, deck);
      for (const lift of staging.lifts) {
        gantry.drawHoist(pen, lift, jib);
        cargo.drawLoad(pen, lift);
      }
      if (staging.sinceClimax >= 0 && staging.sinceClimax < THUD.ticks) staging.shake(THUD.size);
    },
  };
}
