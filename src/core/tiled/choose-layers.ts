// Gives each layer its part in the level, and above all decides which layers are solid.

import { SYMBOLS } from '../level/symbols';
import { forEachTile, isSaidToBeOpen, meaningOfObject, tileMeanings, type Role } from './meanings';
import type { Notes } from './notes';
import { Rasteriser } from './shapes';
import { bears } from './symbol-kinds';
import { LayerChoiceError, TiledError, type LayerSummary } from './tiled-error';
import type { Group, Layer, TiledMap } from './tiled-map';
import { ID_MASK } from './tilesets';
import {
  isCollisionLayer,
  meaningOfName,
  meaningOfTraits,
  saysItCollides,
  SCENERY,
  unlessDenied,
  type Meaning,
} from './vocabulary';
import { named } from './wording';

const SOLID = SYMBOLS.building;

/** In a map made for this game, a group called "area NAME" holds the area behind a door. */
export function areaNameOf(group: Group, map: TiledMap): string | undefined {
  if (!map.isOurs) return undefined;
  const name = /^\s*area[\s:]+(\S.*)/i.exec(group.name)?.[1];
  return name ?? (group.className.toLowerCase() === 'area' ? group.name : undefined);
}

/** @throws LayerChoiceError when `solid` names no layer, or is needed and empty. */
export function chooseLayers(map: TiledMap, solid: readonly string[], notes: Notes): Role[] {
  const layers = map.layers.filter(hasContent);
  for (const { kind, name } of map.layers) {
    if (kind === 'image') notes.addName('Left out these image layers', name);
  }
  if (layers.length === 0) {
    throw new TiledError(
      'The map is empty: no layer has tiles or objects. Draw some ground in Tiled.',
    );
  }
  const chooser = new Chooser(map, layers);
  const roles = solid.length > 0 ? chooser.asNamed(solid) : chooser.asGuessed(notes);
  const taken = new Set(roles.map(({ layer }) => layer));
  for (const layer of layers) {
    if (!taken.has(layer)) notes.addName('Left out these hidden layers', layer.name);
  }
  return roles;
}

/** The layers that could be named as solid. */
export function summariseLayers(map: TiledMap): LayerSummary[] {
  const layers = map.layers.filter(hasContent);
  const rasteriser = new Rasteriser(map.bounds);
  const names = layers.map(({ name }) => folded(name));
  return layers.map((layer): LayerSummary => {
    let cells = 0;
    forEachTile(layer, () => cells++);
    for (const object of layer.objects) rasteriser.cover(object, () => cells++);
    const isShared = names.indexOf(folded(layer.name)) !== names.lastIndexOf(folded(layer.name));
    return { name: isShared ? pathOf(layer).join('/') : layer.name, cells };
  });
}

function hasContent({ chunks, objects }: Layer): boolean {
  return objects.length > 0 || chunks.some(({ ids }) => ids.some((id) => id & ID_MASK));
}

function pathOf(layer: Layer): string[] {
  return [...layer.groups, layer].map(({ name }) => name);
}

function folded(name: string): string {
  return name.trim().toLowerCase().normalize();
}

/** By the layer's name, a group's, or a path through them such as "World/Rocks". */
function answersTo(layer: Layer, wanted: string): boolean {
  return `/${pathOf(layer).map(folded).join('/')}/`.includes(`/${folded(wanted)}/`);
}

class Chooser {
  constructor(
    private readonly map: TiledMap,
    private readonly layers: readonly Layer[],
  ) {}

  asNamed(solid: readonly string[]): Role[] {
    const candidates = this.map.layers.filter(({ kind }) => kind !== 'image');
    const chosen = new Set(
      solid.flatMap((name) => {
        const exact = candidates.filter((layer) => folded(layer.name) === folded(name));
        const found =
          exact.length > 0 ? exact : candidates.filter((layer) => answersTo(layer, name));
        if (found.length === 0) throw this.ask(`No tile or object layer is called ${named(name)}.`);
        return found;
      }),
    );
    return this.layers.flatMap((layer) => {
      if (chosen.has(layer)) return { layer, meaning: SOLID, isChosen: true };
      return this.isShown(layer) ? { layer, meaning: this.meaningOf(layer), isChosen: false } : [];
    });
  }

  /** Goes from the surest sign of ground to the weakest. */
  asGuessed(notes: Notes): Role[] {
    const all = this.layers.map((layer): Role => ({ layer, meaning: this.meaningOf(layer) }));
    const shownAnd = (hidden: readonly Role[]): Role[] =>
      all.filter((role) => this.isShown(role.layer) || hidden.includes(role));
    const isTiles = ({ layer }: Role): boolean => layer.kind === 'tiles';
    const isCollision = ({ layer, meaning }: Role): boolean =>
      meaning === SOLID && isCollisionLayer(layer);
    const assumeSolid = (only: Role): Role[] => {
      notes.say(
        `Assumed that ${named(only.layer.name)} is the ground, as no other layer could be.`,
      );
      return shownAnd([only]).map((role) => (role === only ? { ...role, meaning: SOLID } : role));
    };

    const grounds = all.filter((role) => this.givesGround(role));
    const usual = shownAnd(all.filter(isCollision));
    const shownGrounds = grounds.filter((role) => usual.includes(role));
    if (shownGrounds.some((role) => isTiles(role) || isCollision(role))) return usual;

    const hiddenGrounds = grounds.filter((role) => isTiles(role) && role.meaning === SOLID);
    if (hiddenGrounds.length > 0) return shownAnd(hiddenGrounds);

    const unknown = usual.filter((role) => isTiles(role) && !role.meaning);
    if (unknown[0] && unknown.length === 1) return assumeSolid(unknown[0]);
    // One crate among the objects does not settle which tile layers are the ground.
    if (shownGrounds.some(({ meaning }) => meaning === SOLID || unknown.length === 0)) return usual;

    const [only, another] = all.filter(isTiles);
    if (!only || another) {
      const subject = only ? 'No layer' : 'The map has no tile layer, and no object layer';
      throw this.ask(`${subject} has a name that says it is solid.`);
    }
    if (isSaidToBeOpen(only.layer))
      throw this.ask('The only tile layer says that it is not solid.');
    return only.meaning && only.meaning !== SCENERY ? shownAnd([only]) : assumeSolid(only);
  }

  /** An area's group may be hidden to see what is behind it. */
  private isShown(layer: Layer): boolean {
    return layer.isVisible && layer.groups.every((group) => group.isVisible || this.isArea(group));
  }

  private isArea(group: Group): boolean {
    return areaNameOf(group, this.map) !== undefined;
  }

  /** Its own, or else that of the nearest group with one. */
  private meaningOf(layer: Layer): Meaning | undefined {
    const groups = layer.groups.filter((group) => !this.isArea(group));
    const meaning = [...groups, layer].reduce<Meaning | undefined>(
      (outer, part) =>
        meaningOfTraits(part) ?? unlessDenied(part, meaningOfName(part.name) ?? outer),
      undefined,
    );
    // A group's `collides=false` outranks the names of the layers in it, too.
    const isDenied = isSaidToBeOpen(layer) && (meaning === undefined || bears(meaning));
    return isDenied && !saysItCollides(layer) ? SCENERY : meaning;
  }

  /** A few springs or moving platforms do not make a level's ground. */
  private givesGround(role: Role): boolean {
    const { map } = this;
    const meaningOf = tileMeanings(map, role);
    const isGround = (id: number): boolean =>
      meaningOf(id) === SOLID || (bears(meaningOf(id)) && (map.isOurs || role.meaning === SOLID));
    return (
      role.layer.chunks.some(({ ids }) => ids.some((id) => id & ID_MASK && isGround(id))) ||
      role.layer.objects.some((object) => meaningOfObject(object, role, map) === SOLID)
    );
  }

  private ask(problem: string): LayerChoiceError {
    return new LayerChoiceError(problem, summariseLayers(this.map));
  }
}
