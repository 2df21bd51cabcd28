// The sprite text format: grids of palette letters, with an animation's frames side by side.

import { linesOf, type Source, type SourceLine } from './source';

/** Red, green, blue and alpha. */
export type Colour = readonly number[];

export interface Sprite {
  readonly name: string;
  /** The pixel corner of each frame that is put at the sprite's position. */
  readonly anchorX: number;
  readonly anchorY: number;
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  /** The frames as one strip, row by row. */
  readonly pixels: readonly (readonly Colour[])[];
  /** The same strip as it was written. */
  readonly letters: readonly string[];
}

type Palette = Map<string, Colour>;

const HEADER = 'sprites 1';
const TRANSPARENT_LETTER = '.';
const TRANSPARENT: Colour = [0, 0, 0, 0];
const KEYWORDS = ['colour', 'sprite', 'recolour'];

function keywordOf(line: SourceLine): string | undefined {
  return KEYWORDS.find((keyword) => keyword === line.words[0]?.toLowerCase());
}

export function readColour(line: SourceLine): [string, Colour] {
  const [, letter, hex] =
    /^\S+\s+([^\s.])\s+#((?:[0-9a-f]{2}){3,4})(?:\s|$)/i.exec(line.text) ?? [];
  if (letter === undefined || hex === undefined) {
    throw line.mistake('Write a colour as "colour w #fff4e0", with one letter other than ".".');
  }
  return [letter, [...Buffer.from(hex.padEnd(8, 'f'), 'hex')]];
}

function readSprite(heading: SourceLine, rows: SourceLine[], palette: Palette): Sprite {
  const [, name, anchorX = '0', anchorY = '0'] =
    /^\S+\s+([a-z0-9-]+)(?:\s+anchor\s+(-?\d+)\s+(-?\d+))?$/i.exec(heading.text) ?? [];
  if (name === undefined) {
    throw heading.mistake('Write "sprite NAME" or "sprite NAME anchor X Y".');
  }
  const [top] = rows;
  if (!top) throw heading.mistake(`The sprite "${name}" has no rows of pixels.`);
  const frames = top.words.length;
  const width = top.words[0]?.length ?? 0;
  const pixels = rows.map((row) => {
    if (row.words.length !== frames || row.words.some((word) => word.length !== width)) {
      const found = row.words.map((word) => word.length).join(', ');
      throw row.mistake(`Each row of "${name}" needs ${frames} x ${width} letters, not ${found}.`);
    }
    return [...row.words.join('')].map((letter) => {
      const colour = letter === TRANSPARENT_LETTER ? TRANSPARENT : palette.get(letter);
      if (!colour) throw row.mistake(`"${letter}" has no colour. Add "colour ${letter} #rrggbb".`);
      return colour;
    });
  });
  const height = rows.length;
  return {
    name,
    anchorX: Number(anchorX),
    anchorY: Number(anchorY),
    width,
    height,
    frames,
    pixels,
    letters: rows.map((row) => row.words.join('')),
  };
}

/** Reads every sprite of every source. A colour holds until its file ends or redefines it. */
export function parseSprites(sources: readonly Source[]): Sprite[] {
  const sprites = new Map<string, Sprite>();
  const drawings = new Map<string, { heading: SourceLine; rows: SourceLine[] }>();
  const add = (sprite: Sprite, line: SourceLine): void => {
    if (sprites.has(sprite.name)) throw line.mistake(`"${sprite.name}" is already a sprite.`);
    sprites.set(sprite.name, sprite);
  };

  for (const source of sources) {
    const palette: Palette = new Map();
    const lines = linesOf(source, HEADER);
    for (let line = lines.shift(); line; line = lines.shift()) {
      const keyword = keywordOf(line);
      if (keyword === 'colour') {
        palette.set(...readColour(line));
      } else if (keyword === 'sprite') {
        const end = lines.findIndex(keywordOf);
        const rows = lines.splice(0, end < 0 ? lines.length : end);
        const sprite = readSprite(line, rows, palette);
        add(sprite, line);
        drawings.set(sprite.name, { heading: line, rows });
      } else if (keyword === 'recolour') {
        const [, original = '', name] = /^\S+\s+(\S+)\s+as\s+([a-z0-9-]+)$/i.exec(line.text) ?? [];
        const drawing = drawings.get(original);
        if (!drawing || name === undefined) {
          throw line.mistake('Write "recolour SPRITE as NAME", naming an earlier sprite.');
        }
        add({ ...readSprite(drawing.heading, drawing.rows, palette), name }, line);
      } else {
        throw line.mistake(`A line here must begin with one of: ${KEYWORDS.join(', ')}.`);
      }
    }
  }
  return [...sprites.values()];
}
