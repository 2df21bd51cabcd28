// One touch of a brush in the editor: `paint`, but anywhere around the map, and sparing what is precious.

import { symbolAt, type AreaSketch, type Sketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { isMasonry } from '../level/tiles';
import { floorFor, STANDING, tileAt, widened, withRoofLowered } from './area-edits';
import { cellOf, paint, siteOf, withHintWords, type Brush, type Site } from './brushes';
import { withArea } from './doors';
import { grownBy, NO_SHIFT, shifted, shiftToHold, type Change } from './growing';
import { missingFrom, preciousInColumn } from './precious';

export interface Dab extends Change {
  /** The precious symbol that kept the brush from painting. */
  readonly spared?: string;
}

/** Gives the very same sketch if nothing changes. */
export function dab(sketch: Sketch, areaIndex: number, brush: Brush, touched: Site): Dab {
  const unchanged = { sketch, shift: NO_SHIFT };
  const area = sketch.areas[areaIndex];
  if (!area || (touched.column < 0 && (brush === 'stretch' || brush === 'shrink')))
    return unchanged;
  // The rest find their own height, and need no room under the map.
  const paintsCell = typeof brush === 'string' ? brush === 'roof' : !STANDING.has(brush.symbol);
  const wanted = paintsCell ? touched : { ...touched, storey: Math.max(0, touched.storey) };
  const shift = shiftToHold(wanted);
  const roomy = grownBy(area, shift);
  if (!roomy) return unchanged;

  const [grown, site] = [withArea(sketch, area, roomy), shifted(wanted, shift)];
  const painted =
    brush === 'roof' ? withRoofAt(grown, areaIndex, site) : paint(grown, areaIndex, brush, site);
  if (painted === grown) return { ...unchanged, spared: doorInTheWay(roomy, brush, site) };
  if (brush === 'stretch') return { sketch: painted, shift };
  const left = brush === 'shrink' ? [] : preciousInColumn(areaOf(painted, areaIndex), site.column);
  const [spared] = missingFrom(preciousInColumn(roomy, site.column), left);
  return spared ? { ...unchanged, spared } : { sketch: painted, shift };
}

/** Only a hint's column matters, so a touch finds the one in its column, or else the nearest air. */
export function hintSite(area: AreaSketch, touched: Site): Site {
  const hint = area.labels.find(
    (label) => label.column === touched.column && symbolAt(area, label) === SYMBOLS.hint,
  );
  if (hint) return siteOf(area, hint);
  const column = Math.max(0, touched.column);
  const { storey } = airOver(area, { column, storey: Math.max(0, touched.storey) });
  return { ...touched, storey };
}

/** Words that come to nothing take the hint away. */
export function withHint(sketch: Sketch, areaIndex: number, site: Site, words: string): Change {
  const { sketch: placed, shift } = dab(sketch, areaIndex, { symbol: SYMBOLS.hint }, site);
  const [area, at] = [areaOf(placed, areaIndex), shifted(site, shift)];
  if (symbolAt(area, cellOf(area, at)) !== SYMBOLS.hint) return { sketch, shift: NO_SHIFT };
  return { sketch: withHintWords(placed, areaIndex, at, words), shift };
}

/** `paint` itself spares a door, and does not say so. */
function doorInTheWay(area: AreaSketch, brush: Brush, site: Site): string | undefined {
  if (typeof brush === 'string' || brush.symbol === SYMBOLS.door) return undefined;
  const touched = cellOf(area, site);
  const cell = (STANDING.has(brush.symbol) && floorFor(area, touched)) || touched;
  return symbolAt(area, cell) === SYMBOLS.door ? SYMBOLS.door : undefined;
}

function areaOf({ areas }: Sketch, index: number): AreaSketch {
  return areas[index] as AreaSketch;
}

function airOver(area: AreaSketch, site: Site): Site {
  const isAir = (symbolAt(area, cellOf(area, site)) ?? SYMBOLS.air) === SYMBOLS.air;
  return isAir ? site : airOver(area, { ...site, storey: site.storey + 1 });
}

/** The roof comes up or down to the site. A hint rises out of it, as whatever stood there does. */
function withRoofAt(sketch: Sketch, areaIndex: number, site: Site): Sketch {
  const old = areaOf(sketch, areaIndex);
  // The last column's floor goes on for ever, so one more is kept as it was.
  const area = widened(old, site.column + 2);
  const cell = cellOf(area, site);
  if (isMasonry(tileAt(area, cell))) {
    const lowered = withRoofLowered(area, cell);
    return lowered === area ? sketch : withArea(sketch, old, lowered);
  }
  return area.labels
    .filter((label) => label.column === site.column && symbolAt(area, label) === SYMBOLS.hint)
    .reduce(
      (built, hint) => {
        const [now, was] = [areaOf(built, areaIndex), siteOf(area, hint)];
        if (symbolAt(now, cellOf(now, was)) === SYMBOLS.hint) return built;
        return withHint(built, areaIndex, airOver(now, was), hint.text).sketch;
      },
      paint(sketch, areaIndex, 'roof', site),
    );
}
