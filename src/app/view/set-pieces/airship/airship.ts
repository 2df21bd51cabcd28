// The airship: from its mooring mast, over its back or through its gondola, into a rain of sardines.

import type { Painting } from '../art';
import { ScreenPen } from '../shapes';
import { paintAirfield } from './airfield';
import { AXIS, paintEnvelope } from './envelope';
import { paintGondola } from './gondola';
import { paintSardines } from './sardines';
import { paintSign } from './sign';

/** A sideways screen shows only half of the envelope, so the sign and the hatch are on the cat's. */
const FLANK = { upper: -34, lower: 62 };

export function* paint(): Painting {
  const drawEnvelope = yield* paintEnvelope();
  const drawGondola = yield* paintGondola();
  const drawSign = yield* paintSign();
  const drawSardines = yield* paintSardines();
  const airfield = yield* paintAirfield();
  return {
    drawsGround: true,
    behind(context, staging) {
      const pen = new ScreenPen(context, staging.screen);
      const { girders, lifts, blocks } = staging;
      const ledges = [...girders, ...blocks].filter(({ x, width }) => x <= 0 && x + width > 0);
      const flank = ledges.some(({ y }) => y < AXIS) ? FLANK.upper : FLANK.lower;
      airfield.drawBehind(pen, staging);
      drawEnvelope(pen, staging);
      drawGondola(pen, staging);
      drawSign(pen, staging, flank);
      drawSardines(pen, staging, flank);
      for (const girder of girders) airfield.drawCatwalk(pen, girder);
      for (const lift of lifts) airfield.drawHoist(pen, lift);
      for (const block of blocks) airfield.drawTower(pen, block);
    },
  };
}
