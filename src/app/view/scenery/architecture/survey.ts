// Reads a platform's tiles as buildings: cuts its masonry into lots, and gives each a facade and
// things for its roof, and legs to whatever would otherwise float.

import { isFooting, isMasonry, isMedium, Tile } from '../../../../core/level/tiles';
import { hash, Random } from '../../../../core/rules/random';
import { TILE_PIXELS as CELL } from '../../../../core/rules/units';
import type { Platform } from '../../../../core/sim/platform';
import type { Edges } from '../../frame-context';
import type { Design, Piece } from './pen';

/** Stands on a roof, behind the cat. It is drawn about the middle of its foot. */
export type Prop = readonly [width: number, design: Design];

export interface Building {
  readonly facade: Design;
  readonly props: readonly Prop[];
}

export interface Architecture {
  readonly buildings: readonly Building[];
  /** Masonry too small to be a building. */
  readonly block: Design;
  /** Holds up a ledge, from the middle of its top, without end. */
  readonly leg: Design;
  /** Hangs between two legs of a ledge that is high above its floor. */
  readonly bracing: Design;
}

/** The tallest prop. */
export const PROP_HEIGHT = 6 * CELL;

/** In tiles. A longer roof is a terrace, and a narrower one belongs to its neighbour. */
const LOT = { least: 4, usual: 10 };
const PROP_GAP = { least: 6, most: 40 };
const LEG = { inset: 8, spacing: 6 * CELL, reach: 12 };
const BRACING_HEIGHT = 3 * CELL;

/** The rectangles that some tiles make, from left to right. One that is grounded has no bottom. */
function blocksOf(platform: Platform, isPart: (tile: Tile) => boolean): Edges[] {
  const { firstColumn, endColumn, grid } = platform.plan;
  const blocks: Edges[] = [];
  const lastByTop = new Map<number, Edges>();
  for (let column = firstColumn; column < endColumn; column++) {
    for (let row = 0; row < grid.rows; row++) {
      if (!isPart(platform.tileAt(column, row))) continue;
      const [left, top] = [column * CELL, row * CELL];
      while (row <= grid.rows && isPart(platform.tileAt(column, row))) row++;
      const bottom = row > grid.rows ? Infinity : row * CELL;
      const last = lastByTop.get(top);
      if (last?.right === left && last.bottom === bottom) {
        last.right += CELL;
      } else {
        const block = { left, top, right: left + CELL, bottom };
        blocks.push(block);
        lastByTop.set(top, block);
      }
    }
  }
  return blocks;
}

function filling(bounds: Edges, design: Design, seed: number): Piece {
  return { design, x: bounds.left, y: bounds.top, width: bounds.right - bounds.left, seed, bounds };
}

/** Takes the building's props in turn, so that none stands beside its like. */
function furnish({ left, right, top }: Edges, { props }: Building, seed: number): Piece[] {
  const random = new Random(seed);
  const pieces: Piece[] = [];
  let x = left + random.between(0, PROP_GAP.most / 2);
  for (let turn = 0; turn < props.length; turn++) {
    const [width, design] = props[(seed + turn) % props.length] as Prop;
    if (x + width > right) continue;
    const bounds = { left: x, right: x + width, top: top - PROP_HEIGHT, bottom: top };
    pieces.push({ design, x: x + (width >> 1), y: top, width, seed: seed + turn, bounds });
    x += width + random.between(PROP_GAP.least, PROP_GAP.most);
  }
  return pieces;
}

function holdUp(platform: Platform, ledge: Edges, style: Architecture, seed: number): Piece[] {
  const { left, right, top, bottom } = ledge;
  const floorAt = (x: number): number => {
    for (let row = bottom / CELL; row < platform.plan.grid.rows; row++)
      if (isMasonry(platform.tileAt(Math.floor(x / CELL), row))) return row * CELL;
    return Infinity;
  };
  const length = right - left - 2 * LEG.inset;
  const spans = Math.ceil(length / LEG.spacing);
  const width = Math.floor(length / Math.max(1, spans));
  const [legs, bracings]: [Piece[], Piece[]] = [[], []];
  for (let leg = 0; leg <= spans; leg++) {
    const x = left + LEG.inset + leg * width;
    // From half-way down the last row, which is where a girder ends.
    const y = bottom - CELL / 2;
    const bounds = { left: x - LEG.reach, right: x + LEG.reach, top: y, bottom: floorAt(x) };
    legs.push({ design: style.leg, x, y, width: 0, seed, bounds });
    if (leg === spans || bounds.bottom - bottom < BRACING_HEIGHT) continue;
    const span = { left: x, right: x + width, top: y, bottom: y + BRACING_HEIGHT };
    bracings.push(filling(span, style.bracing, hash(seed, top)));
  }
  return [...bracings, ...legs];
}

export interface Survey {
  readonly props: readonly Piece[];
  readonly supports: readonly Piece[];
  readonly walls: readonly Piece[];
}

export function survey(platform: Platform, style: Architecture, seed: number): Survey {
  const { buildings } = style;
  const [props, supports, walls]: [Piece[], Piece[], Piece[]] = [[], [], []];
  const { serial, endColumn } = platform.plan;
  // A platform's first building goes by its serial, so that the one before can end with another.
  const random = new Random(seed + endColumn);
  const indexFor = (turn: number): number => turn % buildings.length;
  let previous = serial === 0 ? -1 : undefined;
  const nextBuilding = (isLast: boolean): Building => {
    const others = [...buildings.keys()].filter(
      (index) => index !== previous && !(isLast && index === indexFor(serial + 1)),
    );
    previous = previous === undefined ? indexFor(serial) : random.pick(others);
    return buildings[previous] as Building;
  };
  /** The last building, which narrow masonry beside it joins. */
  let last: { roof: number; right: number; parts: Edges[]; facade: Design } | undefined;
  const finishLast = (): void => {
    if (!last) return;
    const { roof, right, parts, facade } = last;
    const left = parts[0]?.left ?? right;
    const lot = filling({ left, right, top: roof, bottom: Infinity }, facade, hash(seed, left));
    for (const part of parts)
      walls.push({ ...lot, bounds: { ...part, top: Math.max(part.top, roof) } });
  };

  for (const block of blocksOf(platform, isMasonry)) {
    const { left, top, right, bottom } = block;
    const columns = (right - left) / CELL;
    if (bottom < Infinity) {
      walls.push(filling(block, style.block, seed));
      supports.push(...holdUp(platform, block, style, seed));
    } else if (columns < LOT.least && last?.right === left) {
      walls.push(filling({ ...block, bottom: last.roof }, style.block, seed));
      last.parts.push(block);
      last.right = right;
    } else {
      const lots = Math.max(1, Math.round(columns / LOT.usual));
      const edgeOf = (lot: number): number => left + Math.round((columns * lot) / lots) * CELL;
      for (let lot = 0; lot < lots; lot++) {
        finishLast();
        const part = { ...block, left: edgeOf(lot), right: edgeOf(lot + 1) };
        const building = nextBuilding(part.right > (endColumn - LOT.least) * CELL);
        last = { roof: top, right: part.right, parts: [part], facade: building.facade };
        props.push(...furnish(part, building, hash(seed, part.left)));
      }
    }
  }
  finishLast();

  // A cable has masts of its own.
  const isLedge = (tile: Tile): boolean =>
    isFooting(tile) && !isMasonry(tile) && tile !== Tile.Cable;
  for (const ledge of blocksOf(platform, isLedge)) {
    const isWall = (x: number): boolean => isMasonry(platform.tileAt(x / CELL, ledge.top / CELL));
    if (!isWall(ledge.left - CELL) || !isWall(ledge.right))
      supports.push(...holdUp(platform, ledge, style, seed));
  }
  // Ledges, glass and wind are hard to read with a prop behind them.
  const isClear = ({ bounds }: Piece): boolean => {
    for (let x = bounds.left; x < bounds.right; x += CELL / 2) {
      for (let y = bounds.top; y < bounds.bottom; y += CELL) {
        const tile = platform.tileAt(Math.floor(x / CELL), y / CELL);
        if (isFooting(tile) || isMedium(tile)) return false;
      }
    }
    return true;
  };
  return { props: props.filter(isClear), supports, walls };
}
