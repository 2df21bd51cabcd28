import type { TileContext } from '../../../../src/app/content/presentation';
import { poseDecoration } from '../../../../src/app/content/tile-poses';
import { LANDABLE, paintCell } from '../../../../src/app/view/scenery/buildings';
import { loadTheme } from '../../../../src/app/view/scenery/themes';
import { DISTRICTS, type District } from '../../../../src/core/level/districts';
import { Tile } from '../../../../src/core/level/tiles';
import { atlas, isOffGrid, record, type Mark } from './recording-canvas';

const TILES: Record<string, Tile> = {
  '#': Tile.Solid,
  '=': Tile.OneWay,
  '^': Tile.Spikes,
  I: Tile.Ice,
  S: Tile.Spring,
};
const SEEDS = Array.from({ length: 3 }, (_, index) => index * 7919 - 50_000);
/** Puts part of each picture at negative columns and rows. */
const ORIGIN = -4;

const TOWN = [
  '.###...==.#..',
  '.............',
  '.............',
  '...^......##.',
  '.########I##S',
  '.############',
  '.############',
  '.############',
];

function paint(district: District, seed: number): Mark[][][] {
  const tileAt = (column: number, row: number) =>
    TILES[TOWN[row - ORIGIN]?.[column - ORIGIN] ?? ''] ?? Tile.Empty;
  const site = { tiles: { tileAt }, district, seed };
  return TOWN.map((line, row) =>
    [...line].map((_, column) =>
      record((context) => paintCell(context, atlas, site, column + ORIGIN, row + ORIGIN, 0, 0)),
    ),
  );
}

/** Marks each cell where some seed paints something that passes the test. */
function mapOf(district: District, matches: (mark: Mark) => boolean) {
  const towns = SEEDS.map((seed) => paint(district, seed));
  return TOWN.map((line, row) =>
    [...line]
      .map((_, column) => (towns.some((town) => town[row]![column]!.some(matches)) ? 'x' : '.'))
      .join(''),
  );
}

beforeAll(() => Promise.all(DISTRICTS.map(loadTheme)));

describe.each(DISTRICTS)('%s', (district) => {
  test('a cell is painted on whole pixels, and never outside itself', () => {
    const marks = SEEDS.flatMap((seed) => paint(district, seed).flat(2));
    const strays = marks.filter(
      ({ x, y, width, height }) =>
        Math.min(x, y, width, height) < 0 || Math.max(x + width, y + height) > 16,
    );
    expect(strays).toEqual([]);
    expect(marks.filter(isOffGrid)).toEqual([]);
  });

  test('the bright edge lies on exactly the cells that can be landed on', () => {
    expect(mapOf(district, (mark) => mark.source === LANDABLE && mark.y === 0)).toEqual([
      '.xxx...xx.x..',
      '.............',
      '.............',
      '..........xx.',
      '.xxxxxxxx....',
      '.............',
      '.............',
      '.............',
    ]);
  });

  test('each of two decorations moves, and stands on the floor of its cell', () => {
    const [first, second] = [0, 1].map((variant) => {
      const marks = [0, 30].flatMap((time) =>
        record((context) => {
          const show: TileContext['show'] = (sprite, frame, x = 0, y = 0) =>
            atlas.draw(context, sprite, 32 + x, 48 + y, frame);
          poseDecoration({ district, time, variant: () => variant, show } as TileContext);
        }),
      );
      expect(marks.map((mark) => [mark.x, mark.y + mark.height])).toEqual([
        [32, 64],
        [32, 64],
      ]);
      expect(marks[0]!.from).not.toEqual(marks[1]!.from);
      return marks[0]!.from;
    });
    expect(first).not.toEqual(second);
  });
});
