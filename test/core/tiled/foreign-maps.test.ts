import fc from 'fast-check';
import { readLevel } from '../../../src/core/level/read-level';
import { importMap, LayerChoiceError } from '../../../src/core/tiled/import-map';
import { meaningOfName } from '../../../src/core/tiled/vocabulary';
import { sweep } from '../../support/sweep';
import { at, FLOOR, group, imported, map, objects, properties, tiles, tmx } from './maps';

const LEDGE = ['........', '...##...', '........', '........'];
const ground = tiles('Ground', FLOOR);

function choiceFor(text: string, solid?: string[]) {
  try {
    importMap(text, { solid });
  } catch (error) {
    if (error instanceof LayerChoiceError) return error;
  }
  throw new Error('No choice was asked for.');
}

describe('names', () => {
  test.each([
    [
      '#',
      ['PLATFORMS', 'ground', 'Solid', 'Collisions', 'walls_2', 'TerrainLayer', 'collisionmap'],
    ],
    ['=', ['One-Way Platforms', 'MovingPlatform']],
    ['o', ['Coins', 'gems', 'CoinItem']],
    ['hazard', ['Spikes', 'hazards', 'Player Death Zones', "Don't Touch"]],
    ['foe', ['Enemies', 'enemy_spawn']],
    ['@', ['Player', 'Spawn Point', 'start']],
    ['f', ['Goal', 'EXIT', 'level end']],
    ['scenery', ['Background', 'background walls', 'Ladders', 'non-solid', 'no collision']],
    [undefined, ['Tile Layer 1', 'Foreground', 'friends', 'constructor', '']],
  ])('%s', (meaning, names) => {
    expect(names.filter((name) => meaningOfName(name) !== meaning)).toEqual([]);
  });
});

describe('which layers are solid', () => {
  const solidIn = (layers: object[], solid?: string[]) =>
    importMap(map(layers), { solid }).solidCells;

  test('layers are taken by name, and the rest are said to be left out', () => {
    const { rows, said, solidCells } = imported(
      map([
        tiles('Background', Array(4).fill('########')),
        tiles('PLATFORMS', ['....#...', '........', '........', '######.#']),
        tiles('Coins', ['........', '..##....', '........', '........']),
        tiles('spikes', ['........', '....#...', '.....#..', '........']),
        tiles('Water', ['........', '........', '........', '.....##.']),
        tiles('Ladders', LEDGE),
        { type: 'imagelayer', name: 'Moon' },
      ]),
    );
    expect(rows).toEqual(['....#...', '..oov...', '@....^.f', '######~#']);
    expect(solidCells).toBe(8);
    expect(said).toMatch(/Left out these layers: "Background" and "Ladders"/);
    expect(said).toMatch(/Left out.*"Moon"/);
    expect(said).toMatch(/Added a start at \(0, 2\).\nAdded a finish at \(7, 2\)/);
  });

  test('a cell in two solid layers counts once', () => {
    expect(solidIn([ground, tiles('walls', FLOOR), tiles('solid', LEDGE)])).toBe(10);
  });

  test('a property, a class or a group can say so', () => {
    const other = tiles('b', FLOOR);
    expect(solidIn([tiles('a', LEDGE, properties({ Solid: true })), other])).toBe(2);
    expect(solidIn([tiles('a', LEDGE, { properties: { collides: 'true' } }), other])).toBe(2);
    expect(solidIn([tiles('a', LEDGE, { class: 'terrain' }), other])).toBe(2);
    expect(solidIn([group('Platforms', [tiles('a', LEDGE)]), other])).toBe(2);
  });

  test('a hidden layer is left out, unless it is for collisions or is the only ground', () => {
    const hidden = { visible: false };
    expect(solidIn([ground, tiles('old platforms', LEDGE, hidden)])).toBe(8);
    expect(solidIn([ground, group('g', [tiles('walls', LEDGE)], hidden)])).toBe(8);
    expect(solidIn([ground, tiles('collision', LEDGE, hidden)])).toBe(10);
    expect(solidIn([tiles('art', FLOOR), tiles('walls', LEDGE, hidden)])).toBe(2);
  });

  test('the only layer that could be the ground is taken, and that is said', () => {
    expect(solidIn([tiles('Background', FLOOR)])).toBe(8);
    expect(solidIn([tiles('a', FLOOR), tiles('coins', LEDGE), tiles('b', ['.'])])).toBe(8);
    expect(
      solidIn([tiles('a', FLOOR), objects('things', [{ name: 'crate', ...at(3, 2, 1, 1) }])]),
    ).toBe(9);
    expect(imported(map([tiles('a', FLOOR)])).said).toContain('Assumed that "a" is the ground');
  });

  test('otherwise the layers are listed', () => {
    const crate = objects('c', [{ name: 'crate', ...at(0, 0, 3, 1) }]);
    expect(
      choiceFor(map([tiles('a', FLOOR), tiles('b', LEDGE), group('g', [tiles('B', ['#'])]), crate]))
        .layers,
    ).toEqual([
      { name: 'a', cells: 8 },
      { name: 'b', cells: 2 },
      { name: 'g/B', cells: 1 },
      { name: 'c', cells: 3 },
    ]);
    expect(choiceFor(map([objects('a', [at(0, 0, 1, 1)])])).message).toContain('no tile layer');
  });

  test('named layers are exactly the solid ones', () => {
    const layers = [
      ground,
      group('World', [tiles('Rocks', LEDGE, { visible: false }), tiles('Coins', ['#'])]),
      objects('things', [{ type: 'wall', ...at(0, 1, 1, 1) }]),
    ];
    expect(solidIn(layers, ['ROCKS'])).toBe(2);
    expect(solidIn(layers, ['world/rocks', 'ground'])).toBe(10);
    expect(solidIn(layers, ['world'])).toBe(3);
    expect(choiceFor(map(layers), ['rocks', 'rock']).message).toMatch(
      /called "rock".*"Ground", "Rocks"/,
    );
  });

  test.each([
    [
      'a list',
      {
        tiles: [
          { id: 0, ...properties({ collides: true }) },
          { id: 1, type: 'spike' },
          { id: 2, ...properties({ solid: true, oneway: true }) },
        ],
      },
    ],
    [
      'the objects of old',
      {
        tiles: { 1: { type: 'spike' } },
        tileproperties: { 0: { collides: true }, 2: { oneway: true } },
      },
    ],
  ])('tiles can speak for themselves, in %s', (_, tileset) => {
    const world = tiles('World', ['........', '.1..55..', '.....4..', '33333333']);
    const tilesets = [{ firstgid: 3, ...tileset }, { firstgid: 1 }];
    expect(imported(map([world, tiles('Above', LEDGE)], { tilesets })).rows).toEqual([
      '........',
      '....==..',
      '@....^.f',
      '########',
    ]);
  });
});

describe('objects', () => {
  const rowsWith = (layer: object, more?: object) => imported(map([ground, layer], more)).rows;

  test('a tile object hangs from its bottom left, and a rectangle from its top left', () => {
    const blocks = objects('walls', [at(2, 1, 2, 1), { gid: 0x80000001, ...at(5, 1, 2, 1) }]);
    expect(rowsWith(blocks).slice(0, 2)).toEqual(['.....##.', '..##....']);
    const tilesets = [{ firstgid: 1, objectalignment: 'topright' }];
    expect(rowsWith(blocks, { tilesets })[1]).toBe('..###...');
  });

  test('a map of objects alone takes its shapes: turned, thin, sloping or drawn as a line', () => {
    const shapes = objects('Ground', [
      { ...at(1, 0, 2, 1), rotation: 90 },
      at(2, 0.1, 2, 0.2),
      { ...at(4, 3), polygon: [at(0, 0), at(4, 0), at(4, -2)] },
      { ...at(0, 3), polyline: [at(0, 0), at(8, 0)] },
    ]);
    const { rows } = imported(map([shapes]));
    expect(rows.map((row) => row.replace(/[@f]/g, '.'))).toEqual([
      '#.##....',
      '#......#',
      '.....###',
      '########',
    ]);
  });

  test('things go by type, class, name or layer', () => {
    const things = objects('Entities', [
      { type: 'Player', ...at(1.5, 0.5) },
      { class: 'coin', ...at(2, 1, 1, 1) },
      { name: 'Bouncepad', ...at(3, 2, 1, 1) },
      { name: 'Exit', ...at(6, 1, 1, 2) },
      { name: 'Camera', ...at(0, 0) },
      { type: 'coin', ...at(-5, 0) },
    ]);
    const foes = objects('Enemies', [{ name: 'spawn', ...at(4.5, 2.5) }]);
    const { rows, said, solidCells } = imported(map([ground, things, foes]));
    expect(rows).toEqual(['........', '..o.....', '.@..r.f.', '###s####']);
    expect(solidCells).toBe(8);
    expect(said).toMatch(/Left out these objects: "Camera"/);
    expect(said).toMatch(/outside the map: "coin"/);
    expect(said).not.toContain('Added');
  });

  test('a foe over a drop is a drone', () => {
    expect(
      imported(map([tiles('ground', ['........', '###..###']), objects('enemies', [at(3.5, 0.5)])]))
        .rows[0],
    ).toBe('@..d...f');
  });

  test('a template is read if it can be had, and otherwise known by its name', () => {
    const text = tmx(`<tileset firstgid="1" source="gone.tsx"/>
      <layer name="ground" width="8" height="4"><data encoding="csv">${ground.data}</data></layer>
      <objectgroup name="a"><object template="t/Coin.tx" x="32" y="16"/><object template="t/x.tx" x="64" y="16"/></objectgroup>`);
    const files: Record<string, string> = {
      'gone.tsx': '<tileset',
      't/x.tx':
        '<template><tileset firstgid="1" source="set.tsx"/><object gid="2" width="16" height="16"/></template>',
      't/set.tsx': '<tileset><tile id="1"><image source="art/gemRed.png"/></tile></tileset>',
    };
    const alone = imported(text);
    expect(alone.rows[0]).toBe('..o.....');
    expect(alone.said).toMatch(
      /missing tilesets: "gone.tsx"[^]*missing templates: "t\/Coin.tx" and "t\/x.tx"/,
    );
    expect(imported(text, { readBeside: (path) => files[path] ?? null }).rows[0]).toBe('..o.o...');
  });
});

describe('the start and the finish', () => {
  // prettier-ignore
  test.each([
    ['between boundary walls', ['..........', '..........', '#........#', '#........#', '#@......f#', '##########']],
    ['inside a box', ['..........', '..........', '##########', '#........#', '#@......f#', '##########']],
    ['not in a cavity', ['..........', '@........f', '##########', '#...######', '#...######', '##########']],
    ['with headroom', ['##........', '##........', '..@......f', '##########']],
    ['with room to run', ['..........', '.#........', '.#@......f', '##########']],
    ['on the first and the last roof', ['..........', '..@.....f.', '..####.##.']],
  ])('are added %s', (_, rows) => {
    const bare = rows.map((row) => row.replace(/[@f]/g, '.'));
    expect(imported(map([tiles('ground', bare)])).rows).toEqual(rows);
  });

  test('go on top of a map that is all solid, and add nothing to the count', () => {
    expect(imported(map([tiles('ground', ['###', '###'])]))).toMatchObject({
      height: 2,
      solidCells: 6,
      rows: ['@.f', '###', '###'],
    });
  });

  test('a map with nowhere to stand gets a roof', () => {
    const { rows, solidCells, said } = imported(map([tiles('coins', ['.#.#..'])]));
    expect([rows, solidCells]).toEqual([['@..f..', '####..', '.o.o..'], 0]);
    expect(said).toContain('Added a roof');
  });

  test('those of a level that runs leftward are replaced', () => {
    const ends = objects('a', [
      { name: 'player', ...at(6.5, 2.5) },
      { name: 'goal', ...at(0.5, 2.5) },
    ]);
    const { rows, said } = imported(map([ground, ends]));
    expect(rows[2]).toBe('@......f');
    expect(said).toMatch(/start at \(6, 2\)[^]*finish at \(0, 2\)/);
  });

  sweep({ sample: 50, full: 300 }, (numRuns) => {
    test('any drawing gives a level that keeps every solid cell', () => {
      const names = [
        'ground',
        'coins',
        'spikes',
        'enemies',
        'water',
        'player',
        'goal',
        'checkpoints',
      ];
      const drawing = (width: number, height: number) =>
        fc.array(
          fc.string({ unit: fc.constantFrom('#', '.', '.'), minLength: width, maxLength: width }),
          { minLength: height, maxLength: height },
        );
      const drawings = fc
        .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 5 }))
        .chain(([width, height]) => fc.tuple(...names.map(() => drawing(width, height))))
        .filter(([solid]) => solid.join('').includes('#'));
      const count = (rows: string[]) => rows.join('').split('#').length - 1;
      fc.assert(
        fc.property(drawings, (layers) => {
          const { text, rows, solidCells, said } = imported(
            map(layers.map((rows, index) => tiles(names[index], rows))),
          );
          expect(readLevel(text).areas).toHaveLength(1);
          expect(solidCells).toBe(count(layers[0]));
          if (!said.includes('Added a roof')) expect(count(rows)).toBe(solidCells);
        }),
        { seed: 1, numRuns },
      );
    });
  });
});

test("a stranger's names stay short, plain text", () => {
  const { said, text } = imported(
    map(
      [ground, tiles(`\u001b[2J\n${'x'.repeat(999)}`, LEDGE)],
      properties({ title: 'a\nspeed 9' }),
    ),
  );
  expect(said).toMatch(/"U\+001B\[2JU\+000Ax{1,60}\.\.\."/);
  expect(readLevel(text)).toMatchObject({ title: 'a speed 9', tiers: [1] });
});

describe('what a map says outright', () => {
  const tileset = (...each: object[]) => ({
    tilesets: [{ firstgid: 1, name: 't', tiles: each.map((tile, id) => ({ id, ...tile })) }],
  });
  const [COLLIDES, OPEN] = [true, false].map((collides) => properties({ collides }));
  const POST = ['........', '....2...', '....2...', '11111111'];

  test('a tile that does not collide is left out of a solid layer, whatever its class', () => {
    for (const tile of [OPEN, { type: 'wall', ...OPEN }, properties({ isSolid: 'False' })])
      expect(imported(map([tiles('Ground', POST)], tileset({}, tile))).solidCells).toBe(8);
    const named = imported(map([tiles('Ground', POST)], tileset({}, OPEN)), { solid: ['Ground'] });
    expect(named.solidCells).toBe(10);
  });

  test('spikes that do not collide are still spikes, unless they are said to be harmless', () => {
    const rowWith = (tile: object) =>
      imported(
        map(
          [ground, tiles('Spikes', ['........', '........', '....2...', '........'])],
          tileset({}, tile),
        ),
      ).rows[2];
    expect(rowWith(OPEN)).toContain('^');
    expect(rowWith(properties({ deadly: false }))).not.toContain('^');
  });

  test('a layer, a group or an object that does not collide is left out', () => {
    for (const other of [
      tiles('Walls', LEDGE, OPEN),
      group('Far', [tiles('Walls', LEDGE)], OPEN),
      objects('Walls', [{ ...at(3, 1, 2, 1), ...OPEN }]),
      objects('Things', [{ name: 'crate', ...at(3, 1, 2, 1), ...OPEN }]),
    ])
      expect(imported(map([ground, other])).solidCells).toBe(8);
    expect(choiceFor(map([tiles('Ground', FLOOR, OPEN)])).problem).toContain('not solid');
  });

  test('a tile that collides is solid in a layer that only its name calls scenery', () => {
    const solidIn = (more?: object) =>
      imported(map([ground, tiles('Decor', LEDGE, more)], tileset(COLLIDES))).solidCells;
    expect([solidIn(), solidIn(OPEN)]).toEqual([10, 8]);
  });

  test.each(['Spawnpoints', 'Enemies'])('the player is the start, on a layer called %s', (name) => {
    const spawns = objects(name, [
      { name: 'Chicken', ...at(0, 2, 1, 1) },
      { name: 'Cow', type: 'spawn', ...at(1, 2, 1, 1) },
      { name: 'Player', ...at(3, 2, 1, 1) },
    ]);
    expect(imported(map([ground, spawns])).rows[2].indexOf('@')).toBe(3);
  });
});

test('a map of just the most rows is not said to pass that limit', () => {
  const filled = (rows: number) => map([tiles('Ground', Array(rows).fill('########'))]);
  expect(() => importMap(filled(128))).toThrow(
    'no place for a start, and already has the 128 rows',
  );
  expect(() => importMap(filled(129))).toThrow('too tall');
});
