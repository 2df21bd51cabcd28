// Under ?debug: outlines of the hitboxes and of the camera's bands, over the screen.

import { emptyBox, setBox, type Box } from '../../core/physics/box';
import { isFooting } from '../../core/level/tiles';
import { PIXEL, TILE } from '../../core/rules/units';
import { INKS } from '../content/inks';
import type { Bands } from './camera';
import { toPixels, type FrameContext } from './frame-context';

const COLOURS = {
  band: '#ffffff60',
  tile: '#6aa8ff',
  body: '#ffffff',
  hurt: '#ff3050',
  graze: INKS.graze,
};

export function drawDebugOverlay(
  context: CanvasRenderingContext2D,
  frame: FrameContext,
  bands: Bands,
): void {
  const { world, state } = frame.run;
  const { rules } = world;
  const box = emptyBox();
  const outline = (colour: string, { x, y, width, height }: Box): void => {
    context.strokeStyle = colour;
    // On the middle of a pixel, so that a line is one pixel wide.
    context.strokeRect(
      toPixels(x) - frame.left + 0.5,
      toPixels(y) - frame.top + 0.5,
      toPixels(width) - 1,
      toPixels(height) - 1,
    );
  };

  context.fillStyle = COLOURS.band;
  for (const x of [bands.left, bands.right]) context.fillRect(x, 0, 1, frame.bottom - frame.top);
  for (const y of [bands.top, bands.bottom]) context.fillRect(0, y, frame.right - frame.left, 1);

  for (const platform of world.platforms) {
    const { x, y, grid } = platform.plan;
    const lastColumn = platform.columnAt(frame.right * PIXEL);
    for (let column = platform.columnAt(frame.left * PIXEL); column <= lastColumn; column++) {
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
