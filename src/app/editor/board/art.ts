// The game's own sprites, for the editor: each of a map's symbols as a still picture.

import { DISTRICTS, type District } from '../../../core/level/districts';
import { SYMBOLS } from '../../../core/level/symbols';
import { TILE_PIXELS as CELL } from '../../../core/rules/units';
import { PAGES } from '../../../generated/manifest';
import type { Glyph } from '../../content/stills';
import { SYMBOL_PRESENTATIONS } from '../../content/symbols';
import { decorationOf } from '../../content/tile-poses';
import { loadImage } from '../../host/load-assets';
import { Atlas } from '../../view/atlas';
import { DistrictLoader } from '../../view/scenery/district-loader';

const GLYPH_PIXEL = 2;
/** No sprite reaches further than this many cells from its own. */
export const SPRITE_REACH = 2;

export class Art {
  /** Null until the first page has come. */
  atlas: Atlas | null = null;
  /** Called when more art has come. */
  onArrival: (() => void) | undefined;
  private districts: DistrictLoader | undefined;
  private isRequested = false;

  /** Fetches what a district needs, and gives the one that can be drawn for now. */
  prepare(district: District): District {
    if (!this.isRequested) void this.fetchAtlas();
    void this.districts?.load(district);
    return this.atlas?.drawable(district) ?? DISTRICTS[0];
  }

  /** Draws any symbol but a building's or a girder's, in the cell whose top left is `x`, `y`. */
  draw(
    context: CanvasRenderingContext2D,
    district: District,
    symbol: string,
    x: number,
    y: number,
  ): void {
    const { atlas } = this;
    if (!atlas) return;
    if (symbol === SYMBOLS.decoration) atlas.draw(context, decorationOf(district), x, y + CELL);
    const { picture = [], glyph } = SYMBOL_PRESENTATIONS.get(symbol) ?? {};
    for (const [sprite, anchorX, anchorY] of picture)
      atlas.draw(context, sprite, x + anchorX, y + anchorY);
    if (glyph) drawGlyph(context, glyph, x + CELL / 2, y + CELL / 2);
  }

  private async fetchAtlas(): Promise<void> {
    this.isRequested = true;
    const image = await loadImage(PAGES[DISTRICTS[0]]);
    this.isRequested = image !== null;
    if (!image) return;
    this.atlas = new Atlas(image);
    this.districts = new DistrictLoader(
      this.atlas,
      (name) => loadImage(PAGES[name]),
      () => this.onArrival?.(),
    );
    this.onArrival?.();
  }
}

function drawGlyph(
  context: CanvasRenderingContext2D,
  { ink, rows }: Glyph,
  x: number,
  y: number,
): void {
  context.fillStyle = ink;
  rows.forEach((pixels, row) => {
    const top = y + (row - rows.length / 2) * GLYPH_PIXEL;
    for (const [column, pixel] of [...pixels].entries()) {
      const left = x + (column - pixels.length / 2) * GLYPH_PIXEL;
      if (pixel === '#') context.fillRect(left, top, GLYPH_PIXEL, GLYPH_PIXEL);
    }
  });
}
