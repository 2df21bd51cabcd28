// What the names that people give to layers, objects and tiles mean in this game.

import { SYMBOLS } from '../level/symbols';
import { asFlag, propertyOf } from './fields';
import { bears, FOE, HAZARD, SCENERY, type Meaning } from './symbol-kinds';
import type { Described } from './tiled-map';

export { FOE, HAZARD, SCENERY, type Meaning };

/** These say that a layer is solid even when it is hidden, as such layers often are. */
const COLLISION_WORDS =
  'solid collision collide collider collidable colision blocked blocking impassable';

/** The first line with a word of the name wins: "background walls" are scenery. */
const VOCABULARY: readonly (readonly [Meaning, string])[] = [
  [
    SCENERY,
    'background backdrop bg back parallax sky decoration decor deco decorative scenery shadow shading nonsolid camera',
  ],
  [SYMBOLS.girder, 'girder oneway semisolid jumpthrough jumpthru passthrough moving'],
  [SYMBOLS.crumbling, 'crumbling crumble falling'],
  [
    HAZARD,
    'spike hazard danger death deadly kill killzone damage hurt lava acid trap saw donttouch',
  ],
  [SYMBOLS.spring, 'spring trampoline bouncepad jumppad bouncer'],
  [SYMBOLS.water, 'water'],
  [SYMBOLS.glass, 'glass'],
  [SYMBOLS.drone, 'drone bird bat fly flying bee'],
  [SYMBOLS.crow, 'crow'],
  [FOE, 'enemy foe monster mob baddie rat slime spider zombie snail goomba'],
  [
    SYMBOLS.fish,
    'coin fish gem diamond star fruit cherry pickup collectible collectable item treasure',
  ],
  [SYMBOLS.checkpoint, 'checkpoint savepoint respawn'],
  [SYMBOLS.finish, 'finish goal exit end flag endpoint'],
  [
    SYMBOLS.building,
    `${COLLISION_WORDS} platform ground wall terrain floor block brick building roof land obstacle crate pipe`,
  ],
  [SYMBOLS.start, 'start player spawn spawnpoint startpoint hero'],
  [SCENERY, 'ladder cloud tree bush plant overlay'],
];

const RANKS = new Map(
  VOCABULARY.flatMap(([, words], rank) => words.split(' ').map((word) => [word, rank] as const)),
);

/** "OneWay_Platforms2" gives "one", "way", "oneway", "platforms", "platform" and so on. */
function wordsOf(name: string): string[] {
  const split = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const plain = name.replace(/['’]/g, '');
  const parts = split(plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const pairs = parts.slice(1).map((part, index) => `${parts[index]}${part}`);
  return [...split(plain), ...parts, ...pairs].flatMap((word) => [
    word,
    word.replace(/ies$/, 'y').replace(/s$/, ''),
    word.replace(/(?:layer|tiles|map)$/, ''),
  ]);
}

export function meaningOfName(name: string): Meaning | undefined {
  if (name === '') return undefined;
  const words = wordsOf(name);
  if (words.some((word) => word === 'no' || word === 'non' || word === 'not')) return SCENERY;
  return VOCABULARY[Math.min(...words.map((word) => RANKS.get(word) ?? Infinity))]?.[0];
}

/** Whether a name is the player's own, and not just that of a place where anything may start. */
export function namesPlayer(name: string): boolean {
  return wordsOf(name).some((word) => word === 'player' || word === 'hero');
}

function namesCollision(name: string): boolean {
  const words = wordsOf(name);
  return (
    meaningOfName(name) === SYMBOLS.building &&
    COLLISION_WORDS.split(' ').some((word) => words.includes(word))
  );
}

/** The names of the properties that are switched on, and off. A 1 or a 0 may be only a number. */
function switchesOf({ properties }: Described, isOn: boolean): string[] {
  return [...properties]
    .filter(([, value]) => (isOn ? value !== '1' && asFlag(value) : /^(?:false|no)$/i.test(value)))
    .map(([name]) => name);
}

const knownDenials = new WeakMap<Described, (guess: Meaning) => boolean>();

/** A guess from a name, unless a property such as `collides=false` or `deadly=false` denies it. */
export function unlessDenied(
  described: Described,
  guess: Meaning | undefined,
): Meaning | undefined {
  const denies = knownDenials.get(described) ?? readDenials(described);
  knownDenials.set(described, denies);
  return guess !== undefined && denies(guess) ? SCENERY : guess;
}

function readDenials(described: Described): (guess: Meaning) => boolean {
  const off = switchesOf(described, false);
  const isOpen = off.some(namesCollision) && !saysItCollides(described);
  // A floor with `wall=false` is still a floor, and a bat with `flying=false` still a foe.
  const isHarmless = off.some((name) => meaningOfName(name) === HAZARD);
  return (guess) => (bears(guess) ? isOpen : guess === HAZARD && isHarmless);
}

export function saysItCollides(described: Described): boolean {
  return switchesOf(described, true).some(namesCollision);
}

/** One tile is asked about for every layer and object that uses it. */
const knownTraits = new WeakMap<Described, Meaning | undefined>();

/** By a class, a "type" property, or a property that is switched on, such as `collides`. */
export function meaningOfTraits(described: Described): Meaning | undefined {
  if (!knownTraits.has(described)) knownTraits.set(described, readTraits(described));
  return knownTraits.get(described);
}

function readTraits(described: Described): Meaning | undefined {
  const { className, properties } = described;
  const type = meaningOfName(className) ?? meaningOfName(propertyOf(properties, 'type') ?? '');
  if (type) return unlessDenied(described, type);
  if (propertyOf(properties, 'bodytype') === 'static')
    return unlessDenied(described, SYMBOLS.building);
  const meanings = switchesOf(described, true).map(meaningOfName);
  // A tile that is both "solid" and "oneway" is the more particular of the two.
  return (
    meanings.find((meaning) => meaning && meaning !== SYMBOLS.building) ??
    unlessDenied(described, meanings.find(Boolean))
  );
}

export function isCollisionLayer(layer: Described): boolean {
  return meaningOfTraits(layer) === SYMBOLS.building || namesCollision(layer.name);
}
