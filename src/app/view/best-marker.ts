// Marks the player's best distance in the world: a line of lights, with a flag where there is roof.

import { TILE } from '../../core/rules/units';
import type { Atlas } from './atlas';
import { frameAt, toPixels, type Shot } from './shot';
import { surfaceAt } from './surfaces';

const LINE = { colour: '#5ee6d080', dash: 3, period: 10, ticksPerPixel: 3 };
const TICKS_PER_FRAME = 9;
const FLAG_WIDTH = 16;

export function drawBestMarker(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  shot: Shot,
  metres: number,
): void {
  // Where the record falls: the end of its last metre.
  const at = (metres + 1) * TILE;
  const worldX = toPixels(at);
  if (metres === 0 || worldX < shot.left - FLAG_WIDTH || worldX > shot.right) return;

  const { platforms, current } = shot.run.world;
  const roof = surfaceAt(platforms, at, current.plan.entry.y);
  const x = worldX - shot.originX;
  const drift = shot.reducedMotion ? 0 : frameAt(shot, LINE.ticksPerPixel) % LINE.period;
  const bottom = roof === null ? shot.bottom : toPixels(roof) - LINE.dash;
  context.fillStyle = LINE.colour;
  context.beginPath();
  for (let y = bottom - drift; y > shot.top - LINE.dash; y -= LINE.period)
    context.rect(x, y, 1, LINE.dash);
  context.fill();
  if (roof !== null)
    atlas.draw(context, 'best-flag', x, toPixels(roof), frameAt(shot, TICKS_PER_FRAME));
}
