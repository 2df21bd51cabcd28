// Paints the chosen layers of a map, and notes what each one gave.

import { SYMBOLS } from '../level/symbols';
import { Canvas } from './canvas';
import { propertyOf } from './fields';
import { forEachTile, meaningOfObject, surenessOf, tileMeanings, type Role } from './meanings';
import type { Notes } from './notes';
import { DOOR_PROPERTY, HINT_PROPERTY, nameOfSymbol } from './palette';
import { needsFooting } from './place-things';
import { contains, footOf, middleOf, Rasteriser } from './shapes';
import { bears, isTerrain } from './symbol-kinds';
import type { Bounds, MapObject, TiledMap } from './tiled-map';
import { FOE, HAZARD, SCENERY, type Meaning } from './vocabulary';

/** An infinite map has no edge, and its objects may lie this many cells beyond its last tiles. */
const INFINITE_MARGIN = 32;

/** The depths, in rows, at which a spring looks for ground to sink into. */
const SINKING = [0, 1, 2];

const PLURALS = new Map<Meaning, string>([
  [SYMBOLS.building, 'solid'],
  [SYMBOLS.girder, 'girders'],
  [SYMBOLS.spring, 'springs'],
  [SYMBOLS.crumbling, 'crumbling slabs'],
  [HAZARD, 'spikes'],
  [FOE, 'rats, or as drones in mid-air'],
  [SYMBOLS.drone, 'drones'],
  [SYMBOLS.crow, 'crows'],
  [SYMBOLS.checkpoint, 'checkpoints'],
  [SYMBOLS.start, 'the start'],
  [SYMBOLS.finish, 'the finish'],
]);

function grown({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export class Painter {
  private readonly rasteriser: Rasteriser;

  constructor(
    private readonly map: TiledMap,
    private readonly notes: Notes,
  ) {
    this.rasteriser = new Rasteriser(grown(map.bounds, map.isInfinite ? INFINITE_MARGIN : 0));
  }

  paint(roles: readonly Role[]): Canvas {
    const canvas = new Canvas();
    for (const role of roles) if (role.layer.kind === 'tiles') this.paintTiles(canvas, role);
    // Beside solid tiles, a line is more likely to be something's path than more ground.
    const takesLines = canvas.solidCells === 0;
    for (const role of roles) {
      if (role.layer.kind === 'objects')
        this.paintObjects(canvas, role, takesLines || !!role.isChosen);
    }
    return canvas;
  }

  private paintTiles(canvas: Canvas, role: Role): void {
    const meaningOf = tileMeanings(this.map, role);
    const guesses = new Set<Meaning>();
    let [taken, leftOut] = [0, 0];
    forEachTile(role.layer, (id, column, row) => {
      const meaning = meaningOf(id);
      if (meaning === undefined || meaning === SCENERY) {
        leftOut++;
        return;
      }
      taken++;
      if (!this.map.tileOf(id).symbol) guesses.add(meaning);
      if (isTerrain(meaning)) canvas.paint(column, row, meaning, bears(meaning));
      else canvas.mark({ column, row, meaning, text: '' });
    });
    const { name } = role.layer;
    for (const meaning of guesses) this.noteGuess(meaning, name);
    if (taken === 0) this.notes.addName('Left out these layers', name);
    else if (leftOut > 0) this.notes.addName('Left out some tiles of these layers', name);
  }

  private paintObjects(canvas: Canvas, role: Role, takesLines: boolean): void {
    const { name, objects } = role.layer;
    const guesses = new Set<Meaning>();
    const leftOut: MapObject[] = [];
    for (const object of objects) {
      const meaning = meaningOfObject(object, role, this.map);
      const isStrayLine = object.shape === 'line' && !takesLines && bears(meaning);
      if (meaning === undefined || meaning === SCENERY || isStrayLine) leftOut.push(object);
      else if (!this.paintObject(canvas, object, meaning)) {
        this.notes.addName('Left out these objects, which lie outside the map', labelOf(object));
      } else if (!object.tile?.symbol && meaning !== SYMBOLS.hint) guesses.add(meaning);
    }
    for (const meaning of guesses) this.noteGuess(meaning, name);
    if (leftOut.length === objects.length) this.notes.addName('Left out these layers', name);
    else
      for (const object of leftOut) this.notes.addName('Left out these objects', labelOf(object));
  }

  /** Gives whether any of it is within the map. */
  private paintObject(canvas: Canvas, object: MapObject, meaning: Meaning): boolean {
    if (!isTerrain(meaning)) {
      const cell = needsFooting(meaning) ? footOf(object) : middleOf(object);
      const isInside = contains(this.rasteriser.clip, cell);
      const text = wordsOf(object, meaning);
      if (isInside) canvas.mark({ ...cell, meaning, text, sureness: surenessOf(object) });
      return isInside;
    }
    // Other games stand a spring on the ground. Here it would be a wall, so it is sunk in.
    const sinks = meaning === SYMBOLS.spring && !object.tile?.symbol;
    const isSolid = object.tile?.symbol ? bears(meaning) : meaning === SYMBOLS.building;
    let isInside = false;
    this.rasteriser.cover(object, (column, row) => {
      const depth = SINKING.find(
        (rows) => sinks && canvas.at(column, row + rows) === SYMBOLS.building,
      );
      canvas.paint(column, row + (depth ?? 0), meaning, isSolid);
      isInside = true;
    });
    return isInside;
  }

  private noteGuess(meaning: Meaning, layer: string): void {
    this.notes.addName(`Taken as ${PLURALS.get(meaning) ?? nameOfSymbol(meaning)}, from`, layer);
  }
}

function labelOf({ name, className, template, tile, text, shape }: MapObject): string {
  const kind = text !== undefined ? 'text' : tile ? tile.name || 'tile' : shape;
  return name || className || template || kind;
}

function wordsOf({ properties, text, name }: MapObject, meaning: Meaning): string {
  const property = meaning === SYMBOLS.door ? DOOR_PROPERTY : HINT_PROPERTY;
  return propertyOf(properties, property) || text || name;
}
