// The look text format: new colours for the cat's palette letters, patches of fur, and a scarf.

import { AssetError, linesOf, type Source, type SourceLine } from './source';
import { readColour, type Colour, type Sprite } from './sprite-format';

const HEADER = 'look 1';
const LETTERS = 'wsfmpbeck';
/** What a patch covers: fur, lit or in shade, markings and cheeks. */
const FUR = 'wsmb';

/** A part of the cat is each blob of one letter that has from `least` to `most` pixels. */
const PARTS: Readonly<Record<string, Part>> = {
  nose: { letter: 'p', least: 1, most: 1 },
  ears: { letter: 'p', least: 2, most: Infinity },
  'near-ear': { letter: 'p', least: 3, most: Infinity },
  eyes: { letter: 'e', least: 1, most: Infinity },
  collar: { letter: 'c', least: 1, most: Infinity },
  stripes: { letter: 'm', least: 1, most: 2 },
  tail: { letter: 'm', least: 3, most: Infinity },
  legs: { letter: 'f', least: 1, most: Infinity },
};

interface Part {
  readonly letter: string;
  readonly least: number;
  readonly most: number;
}

interface Patch {
  readonly part: Part;
  /** In pixels. */
  readonly reach: number;
  readonly colour: Colour;
}

export interface LookDesign {
  readonly colours: ReadonlyMap<string, Colour>;
  /** Each lies over the earlier ones. */
  readonly patches: readonly Patch[];
  readonly scarf: { readonly ready: string; readonly spent: string };
}

type Spot = readonly [x: number, y: number];

function readPatch(line: SourceLine): Patch {
  const [, name = '', reach, hex] =
    /^\S+\s+(\S+)\s+(\d+(?:\.\d+)?)\s+#([0-9a-f]{6})(?:\s|$)/i.exec(line.text) ?? [];
  if (hex === undefined) throw line.mistake('Write a patch as "patch tail 2.5 #fff4e0".');
  const part = Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
  if (!part) throw line.mistake(`"${name}" is not one of: ${Object.keys(PARTS).join(', ')}.`);
  return { part, reach: Number(reach), colour: [...Buffer.from(`${hex}ff`, 'hex')] };
}

export function parseLook(source: Source): LookDesign {
  const colours = new Map<string, Colour>();
  const patches: Patch[] = [];
  let scarf: LookDesign['scarf'] | undefined;
  for (const line of linesOf(source, HEADER)) {
    const keyword = line.words[0]?.toLowerCase();
    if (keyword === 'colour') {
      const [letter, colour] = readColour(line);
      if (!LETTERS.includes(letter)) {
        throw line.mistake(`The cat has no letter "${letter}", only ${[...LETTERS].join(' ')}.`);
      }
      colours.set(letter, colour);
    } else if (keyword === 'patch') {
      patches.push(readPatch(line));
    } else if (keyword === 'scarf') {
      const [, ready, spent] =
        /^\S+\s+(#[0-9a-f]{6})\s+(#[0-9a-f]{6})(?:\s|$)/i.exec(line.text) ?? [];
      if (!ready || !spent) throw line.mistake('Write "scarf #READY #SPENT", each as #rrggbb.');
      scarf = { ready, spent };
      colours.set('c', [...Buffer.from(`${ready.slice(1)}ff`, 'hex')]);
    } else {
      throw line.mistake('A line here must begin with one of: colour, patch, scarf.');
    }
  }
  if (!scarf) throw new AssetError(`${source.path}: it needs a line "scarf #READY #SPENT".`);
  return { colours, patches, scarf };
}

/** Where a part is in a strip of frames, which the clear pixels between them keep apart. */
function findPart(letters: readonly string[], { letter, least, most }: Part): Spot[] {
  const seen = new Set<string>();
  const blobAt = (x: number, y: number): Spot[] => {
    if (letters[y]?.[x] !== letter || seen.has(`${x} ${y}`)) return [];
    seen.add(`${x} ${y}`);
    const around = [blobAt(x - 1, y), blobAt(x + 1, y), blobAt(x, y - 1), blobAt(x, y + 1)];
    return [[x, y], ...around.flat()];
  };
  return letters
    .flatMap((row, y) => [...row].map((_, x) => blobAt(x, y)))
    .filter((blob) => blob.length >= least && blob.length <= most)
    .flat();
}

/** One of the cat's sprites in a look. */
export function dress<Cat extends Sprite>(cat: Cat, { colours, patches }: LookDesign): Cat {
  const frameOf = (x: number): number => Math.floor(x / cat.width);
  const placed = patches.map((patch) => ({ ...patch, spots: findPart(cat.letters, patch.part) }));
  const pixels = cat.pixels.map((row, y) =>
    row.map((original, x) => {
      const letter = cat.letters[y]?.[x] ?? '';
      const patch = placed.findLast(({ spots, reach }) =>
        spots.some(
          ([spotX, spotY]) =>
            frameOf(spotX) === frameOf(x) && Math.hypot(spotX - x, spotY - y) <= reach,
        ),
      );
      return (FUR.includes(letter) && patch?.colour) || (colours.get(letter) ?? original);
    }),
  );
  return { ...cat, pixels };
}
