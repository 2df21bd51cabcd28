// Makes a level's areas from a map's layers, and joins them by their doors.

import { LEVEL_LIMITS } from '../level/limits';
import { inReadingOrder, MAIN_AREA, type AreaSketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { asOneLine } from '../level/write-level';
import { AreaGrid, placeOf } from './area-grid';
import { fitsLevel, type Canvas, type Mark } from './canvas';
import { areaNameOf } from './choose-layers';
import { Ends, isEnd } from './ends';
import type { Role } from './meanings';
import type { Notes } from './notes';
import { Painter } from './paint-layers';
import { placeThing, stopFaultyLifts, untanglePaths } from './place-things';
import { TiledError } from './tiled-error';
import { around, heightOf, NOWHERE, widthOf, type Bounds, type TiledMap } from './tiled-map';

/** Rows of sky that are kept above an area when it is cropped. */
const SKY_ROWS = 4;

export interface Areas {
  readonly areas: [AreaSketch, ...AreaSketch[]];
  readonly solidCells: number;
}

export function buildAreas(map: TiledMap, roles: readonly Role[], notes: Notes): Areas {
  const unreached = rolesByArea(map, roles);
  const mainRoles = unreached.get(MAIN_AREA) ?? [];
  unreached.delete(MAIN_AREA);
  const keepsEdges = !map.isInfinite && unreached.size === 0;
  const painter = new Painter(map, notes);
  const reached = new Map<string, Role[]>();
  let [cells, solidCells] = [0, 0];

  const placeDoor = (grid: AreaGrid, door: Mark, isMain: boolean): void => {
    // A door that was painted as a tile has no name, and takes the next area.
    const name = asName(door.text) || ([...unreached.keys()][0] ?? '');
    const behind = isMain ? unreached.get(name) : undefined;
    if (!behind) notes.add('Left out, for want of an area of its own', `door at ${placeOf(door)}`);
    else if (placeThing(grid, { ...door, text: name }, notes)) {
      reached.set(name, behind);
      unreached.delete(name);
    }
  };

  const build = (name: string, layers: readonly Role[]): AreaSketch => {
    const canvas = painter.paint(layers);
    solidCells += canvas.solidCells;
    const frame = frameOf(canvas, keepsEdges ? map.bounds : undefined, notes);
    cells += widthOf(frame) * heightOf(frame);
    if (cells > LEVEL_LIMITS.cells) {
      throw new TiledError(
        `The areas are too large: with up to ${SKY_ROWS} rows of sky over each, they have more than ${LEVEL_LIMITS.cells} cells in all. Crop them in Tiled.`,
      );
    }
    const grid = new AreaGrid(canvas, frame);
    const ends = new Ends(grid, canvas.bounds, notes);
    ends.placeOwn(canvas.marks.filter(isEnd));
    for (const mark of inPlacingOrder(canvas.marks.filter((mark) => !isEnd(mark)))) {
      if (mark.meaning === SYMBOLS.door) placeDoor(grid, mark, name === MAIN_AREA);
      else placeThing(grid, mark, notes);
    }
    ends.addMissing();
    untanglePaths(grid, notes);
    stopFaultyLifts(grid, notes);
    return grid.toSketch(name);
  };

  const main = build(MAIN_AREA, mainRoles);
  const others = [...reached].map(([name, layers]) => build(name, layers));
  for (const name of unreached.keys())
    notes.addName('Left out these areas, for want of a door', name);
  return { areas: [main, ...others], solidCells };
}

function asName(text: string): string {
  return asOneLine(text.toLowerCase().normalize());
}

function rolesByArea(map: TiledMap, roles: readonly Role[]): Map<string, Role[]> {
  const areas = new Map<string, Role[]>();
  for (const role of roles) {
    const given = role.layer.groups.map((group) => areaNameOf(group, map)).find(Boolean);
    const name = asName(given ?? '') || MAIN_AREA;
    areas.set(name, [...(areas.get(name) ?? []), role]);
  }
  if (areas.size <= LEVEL_LIMITS.areas) return areas;
  throw new TiledError(`The map has too many areas. Keep to ${LEVEL_LIMITS.areas}.`);
}

/** A fish gives way to anything else, and doors with names choose their areas first. */
function inPlacingOrder(marks: Mark[]): Mark[] {
  const turn = ({ meaning, text }: Mark): number =>
    meaning === SYMBOLS.fish ? 2 : text === '' ? 1 : 0;
  return marks.sort((a, b) => turn(a) - turn(b) || inReadingOrder(a, b));
}

/** The map's own edges if it has them and they fit, and otherwise just what is drawn. */
function frameOf({ bounds }: Canvas, edges: Bounds | undefined, notes: Notes): Bounds {
  if (bounds === NOWHERE) {
    throw new TiledError(
      'The map, or one of its areas, has nothing in it that this game can use. Draw some ground inside it, or name other solid layers.',
    );
  }
  if (edges && fitsLevel(around(edges, bounds))) return around(edges, bounds);
  if (edges) notes.say('Cropped the empty edges of the map, which is larger than a level may be.');
  return { ...bounds, top: bounds.top - Math.min(SKY_ROWS, LEVEL_LIMITS.rows - heightOf(bounds)) };
}
