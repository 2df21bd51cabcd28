// What each symbol of a map becomes.

import { TILE_SYMBOLS } from '../../../src/core/level/symbols';
import { Tile } from '../../../src/core/level/tiles';
import { RULES } from '../../../src/core/rules/rules';
import { TILE } from '../../../src/core/rules/units';
import { ventPhase } from '../../../src/core/sim/hazards';
import { areaOf } from './level-text';

const TILES: [string, Tile][] = [
  ['.', Tile.Empty],
  [' ', Tile.Empty],
  ['#', Tile.Solid],
  ['=', Tile.OneWay],
  ['^', Tile.Spikes],
  ['v', Tile.HangingSpikes],
  ['s', Tile.Spring],
  ['%', Tile.Crumbling],
  ['g', Tile.Glass],
  ['~', Tile.Water],
  ['i', Tile.Ice],
  ['*', Tile.Decoration],
  ['u', Tile.WindUp],
  ['w', Tile.WindDown],
  ['<', Tile.WindLeft],
  ['>', Tile.WindRight],
];

const thingIn = (...rows: string[]) => areaOf(...rows).things[0]!;

test.each(TILES)('"%s" is a tile, in either case', (symbol, tile) => {
  const { grid, things } = areaOf(`@${symbol}${symbol.toUpperCase()}f`, '####');
  expect([grid.tileAt(1, 0), grid.tileAt(2, 0), things]).toEqual([tile, tile, []]);
});

test('there are no other tiles but the cable of format 2', () => {
  expect(new Set(TILE_SYMBOLS.keys())).toEqual(new Set([...TILES.map(([symbol]) => symbol), '_']));
});

test('the start and the finish are at the foot of their cells', () => {
  expect(areaOf('...f', '.@', '####')).toMatchObject({
    start: { x: 1.5 * TILE, y: 2 * TILE },
    finish: { x: 3.5 * TILE, y: TILE },
    grid: { columns: 4, rows: 3 },
  });
});

test.each([
  ['o', 'fish', 0.5],
  ['d', 'drone', 0.5],
  ['r', 'rat', 1],
  ['c', 'crow', 1],
  ['!', 'vent', 1],
  [':', 'vent', 1],
  ['+', 'checkpoint', 1],
])('"%s" is a %s', (symbol, kind, y) => {
  expect(areaOf(`@.${symbol}.f`, '#####').things).toMatchObject([
    { kind, x: 2.5 * TILE, y: y * TILE },
  ]);
});

test('"!" is firing as a running hero arrives, and ":" is not', () => {
  const { things } = areaOf('@!:f', '####');
  expect(things.map((vent) => ventPhase(RULES, vent, 0))).toEqual(['fire', 'rest']);
});

test('crows differ in height, within the jitter', () => {
  const offsets = areaOf('@cccccccf', '#').things.map(({ offset }) => offset);
  expect(new Set(offsets).size).toBeGreaterThan(1);
  expect(Math.max(...offsets.map(Math.abs))).toBeLessThanOrEqual(RULES.crow.jitter);
});

test.each([
  ['the end of its range', '@....r....f', '###########', -RULES.rat.range, RULES.rat.range],
  ['an edge', '@....r....f', '#...##....#', -TILE, 0],
  ['a wall and spikes', '@...#r.^..f', '###########', 0, TILE],
  ["the map's side", 'r.#@f', '#####', 0, TILE],
])('a rat turns round at %s', (_, row, floor, from, to) => {
  expect(thingIn(row, floor)).toMatchObject({ from, to });
});

test('a drone follows the path drawn through it, or bobs', () => {
  expect(thingIn('@-d--.-f', '#')).toMatchObject({ from: -TILE, to: 2 * TILE, vertical: false });
  expect(thingIn('.|', '.|', '@df', '#|')).toMatchObject({
    from: -2 * TILE,
    to: TILE,
    vertical: true,
  });
  const { bob } = RULES.drone;
  expect(thingIn('@df', '#')).toMatchObject({ from: -bob, to: bob, vertical: true });
});

test.each([
  ['between water', ['....', '~oo~'], Tile.Water],
  ['under water', ['.~', '#o#'], Tile.Water],
  ['between two of one wind', ['....', 'uouu'], Tile.WindUp],
  ['in a column of wind', ['.w', '.o', '.w'], Tile.WindDown],
  ['between two winds', ['....', 'uow'], Tile.Empty],
  ['over water', ['....', '.o', '~~~'], Tile.Empty],
])('the cell of a fish %s', (_, rows, tile) => {
  expect(areaOf(...rows, '@..f', '####').grid.tileAt(1, 1)).toBe(tile);
});

test('buildings and water go on below the map, floors go on beside it, and above is sky', () => {
  const { grid } = areaOf('=...^', '@...f', '#~%.i');
  expect([0, 1, 2, 3, 4].map((column) => grid.tileAt(column, 9))).toEqual([
    Tile.Solid,
    Tile.Water,
    Tile.Empty,
    Tile.Empty,
    Tile.Solid,
  ]);
  expect([grid.tileAt(-5, 0), grid.tileAt(-5, 2)]).toEqual([Tile.OneWay, Tile.Solid]);
  expect([grid.tileAt(9, 0), grid.tileAt(0, -1)]).toEqual([Tile.Empty, Tile.Empty]);
});
