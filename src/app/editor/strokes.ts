// What one touch or drag on the map has done so far. Nothing of it is kept until it ends.

import { paint, type Site } from '../../core/editing/brushes';
import { dab, type Dab } from '../../core/editing/dab';
import { NO_SHIFT, shifted, type Change } from '../../core/editing/growing';
import type { Stretch } from '../../core/editing/places';
import { stretchBetween, withStretchMoved } from '../../core/editing/stretches';
import type { AreaSketch, Sketch } from '../../core/level/sketch';
import { ERASER, HINT, type Tool } from './tools';

/** Its sites are those of the map as it was when it began, however that has grown since. */
interface Stroke {
  readonly change: Change;
  moveTo(site: Site): void;
}

export class PaintStroke implements Stroke {
  change: Dab;
  last: Site;
  private isDrag = false;

  constructor(
    readonly tool: Tool,
    private readonly base: Sketch,
    private readonly areaIndex: number,
    private readonly origin: Site,
  ) {
    this.last = origin;
    this.change = this.paintAlong([origin]);
    // Only a touch of the eraser, with no drag, is sure to mean the precious thing under it.
    if (tool === ERASER && tool.brush && this.change.spared)
      this.change = { sketch: paint(base, areaIndex, tool.brush, origin), shift: NO_SHIFT };
  }

  moveTo(touched: Site): void {
    const { tool, origin, last } = this;
    const site = tool.keeps ? { ...touched, [tool.keeps]: origin[tool.keeps] } : touched;
    const sites = sitesBetween(last, site);
    if (sites.length === 0) return;
    const soFar = this.isDrag ? this.change : this.paintAlong([origin]);
    this.change = tool.trails ? this.paintAlong(sites, soFar) : this.paintAlong([site]);
    this.last = site;
    this.isDrag = true;
  }

  private paintAlong(sites: readonly Site[], from: Dab = unchanged(this.base)): Dab {
    const { brush } = this.tool;
    // A hint is placed only once it has words.
    if (!brush || this.tool === HINT) return from;
    return sites.reduce((soFar, site): Dab => {
      const next = dab(soFar.sketch, this.areaIndex, brush, shifted(site, soFar.shift));
      const spared = next.spared ?? soFar.spared;
      return { sketch: next.sketch, shift: shifted(soFar.shift, next.shift), spared };
    }, from);
  }
}

/** Draws a new stretch, or drags an end of the selected one, or carries all of that one. */
export class SelectStroke implements Stroke {
  change: Change;
  stretch: Stretch;
  /** The column at the end that stays. Null while the whole stretch is carried. */
  private readonly anchor: number | null;
  /** From the finger to the end that it drags. */
  private grip = 0;

  /** @param reach In columns: how far from an end a finger still takes hold of it. */
  constructor(
    private readonly base: Sketch,
    private readonly area: AreaSketch,
    private readonly selected: Stretch | null,
    private readonly origin: Site,
    reach: number,
  ) {
    const { column } = origin;
    this.change = unchanged(base);
    this.anchor = column;
    // Until it turns into a drag, it is a touch on a stretch's first end, or else on its other.
    const isOtherEnd = selected !== null && selected.end - selected.first === 1;
    this.stretch = stretchBetween(area, isOtherEnd ? selected.first : column, column);
    if (!selected || isOtherEnd) return;
    const { first, end } = selected;
    if (column < first - reach || column >= end + reach) return;
    // Its middle third is always for carrying.
    const inside = Math.min(reach, Math.floor((end - first) / 3));
    if (column < first + inside) [this.anchor, this.grip] = [end - 1, first - column];
    else if (column >= end - inside) [this.anchor, this.grip] = [first, end - 1 - column];
    else this.anchor = null;
  }

  moveTo(site: Site): void {
    const { anchor, selected } = this;
    if (anchor !== null || !selected) {
      this.stretch = stretchBetween(this.area, anchor ?? site.column, site.column + this.grip);
      return;
    }
    // Only along or only up and down, since a thumb never drags straight.
    const { column, storey } = shifted(site, this.origin, -1);
    const by = Math.abs(column) >= Math.abs(storey) ? { column, storey: 0 } : { column: 0, storey };
    const moved = withStretchMoved(this.base, this.area, selected, by);
    this.change = typeof moved === 'string' ? unchanged(this.base) : moved;
    this.stretch = (typeof moved !== 'string' && moved.stretch) || selected;
  }
}

function unchanged(sketch: Sketch): Change {
  return { sketch, shift: NO_SHIFT };
}

/** A quick finger skips cells. These are the ones after `from`, up to `to` itself. */
function sitesBetween(from: Site, to: Site): Site[] {
  const [across, up] = [to.column - from.column, to.storey - from.storey];
  const steps = Math.max(Math.abs(across), Math.abs(up));
  return Array.from({ length: steps }, (_, step) => ({
    column: from.column + Math.round((across * (step + 1)) / steps),
    storey: from.storey + Math.round((up * (step + 1)) / steps),
  }));
}
