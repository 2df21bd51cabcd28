// Under ?debug: outlines of the hitboxes and of the camera's bands, over the screen.

import { emptyBox, setBox, type Box } from '../../core/physics/box';
import { isFooting } from '../../core/level/tiles';
import { PIXEL, TILE } from '../../core/rules/units';
import type { Bands } from './camera';
import { toPixels, type Shot } from './shot';

const COLOURS = {
  band: '#ffffff60',
  tile: '#6aa8ff',
  body: '#ffffff',
  hurt: '#ff3050',
  graze: '#5ee6d0',
};

export function drawDebugOverlay(
  context: CanvasRenderingContext2D,
  shot: Shot,
  bands: Bands,
): void {
  const { world, state } = shot.run;
  const { rules } = world;
  const box = emptyBox();
  const outline = (colour: string, { x, y, width, height }: Box): void => {
    context.strokeStyle = colour;
    // On the middle of a pixel, so that a line is one pixel wide.
    context.strokeRect(
      toPixels(x) - shot.left + 0.5,
      toPixels(y) - shot.top + 0.5,
      toPixels(width) - 1,
      toPixels(height) - 1,
    );
  };

  context.fillStyle = COLOURS.band;
  for (const x of [bands.left, bands.right]) context.fillRect(x, 0, 1, shot.bottom - shot.top);
  for (const y of [bands.top, bands.bottom]) context.fillRect(0, y, shot.right - shot.left, 1);

  for (const platform of world.platforms) {
    const { x, y, grid } = platform.plan;
    const lastColumn = platform.columnAt(shot.right * PIXEL);
    for (let column = platform.columnAt(shot.left * PIXEL); column <= lastColumn; column++) {
      for (let row = 0; row < grid.rows; row++) {
        const isTop =
          isFooting(world.standingTile(platform, column, row)) &&
          !isFooting(platform.tileAt(column, row - 1));
        if (isTop)
          outline(COLOURS.tile, setBox(box, x + column * TILE, y + row * TILE, TILE, TILE));
      }
    }
    for (const thing of platform.things) {
      if (world.findHitBox(thing, Math.floor(world.clockOf(platform, thing)), box))
        outline(COLOURS.hurt, box);
    }
  }
  outline(COLOURS.graze, state.hero.chestBox(rules, rules.grazeBox, box));
  outline(COLOURS.body, state.hero.bodyBox(rules, box));
  outline(COLOURS.hurt, state.hero.chestBox(rules, rules.hurtBox, box));
}
