// `run`: both outcomes, and presses files good and bad.

import { gapMap, useWorkspace, whisker } from '../workspace';

const { level, write } = useWorkspace();

async function run(course: string[], presses: string) {
  const { code, out, err } = await whisker(['run', ...course, '--presses', '-', '--json'], presses);
  expect({ code, err }).toEqual({ code: 0, err: '' });
  return JSON.parse(out);
}

test('a jump finishes, no jump dies, and both exit 0', async () => {
  const path = level(...gapMap(3));
  expect(await run([path], '[[55, 75]]')).toEqual({
    outcome: 'finished',
    ticks: 128,
    metres: 16,
    score: 21,
    hits: 0,
    nearMisses: 0,
    falls: 0,
    rules: 1,
    link: expect.stringMatching(/^https:\/\/example\.org\/whisker\/#run=\w+$/),
  });
  expect(await run([path], '[]')).toMatchObject({ outcome: 'dead' });
});

test('people are told the same, with the cause of a death', async () => {
  const presses = write('p.json', '[]');
  const args = ['run', level('title Gap', ...gapMap(20)), '--presses', presses];
  const { metres, ticks, score } = JSON.parse((await whisker([...args, '--json'])).out);
  const { code, out } = await whisker(args);
  expect(code).toBe(0);
  expect(out).toMatch(/^"Gap" at speed 1: dead, from a fall\.\n/);
  expect(out).toMatch(new RegExp(`${metres} m in ${ticks} ticks .* ${score} points, 0 hits`));
});

test('hits are counted', async () => {
  const path = level('map', '@....^........f', '###############');
  expect(await run([path], '[]')).toMatchObject({ outcome: 'finished', hits: 1 });
});

test('a fall ends a run under rules 1, and under rules 2 each is a hit, the last included', async () => {
  const path = level('map', `@${'.'.repeat(70)}f`, '#########......'.repeat(4) + '#'.repeat(12));
  expect(await run([path], '[]')).toMatchObject({ outcome: 'dead', falls: 1, hits: 0 });
  expect(await run([path, '--rules', '2'], '[]')).toMatchObject({
    outcome: 'dead',
    falls: 3,
    hits: 3,
    rules: 2,
  });
});

test.each(['1', '2'])('a near miss is counted under rules %s', async (rules) => {
  const path = level('map', '@.......^........f', '##################');
  const ends = [];
  for (let down = 30; down < 60; down += 2)
    ends.push(await run([path, '--rules', rules], `[[${down}, ${down + 12}]]`));
  const unhurt = ends.filter(({ hits }) => hits === 0);
  expect(new Set(unhurt.map(({ nearMisses }) => nearMisses))).toEqual(new Set([0, 1]));
});

test('the whole JSON of a proof under rules 2 finishes its seed, under those rules alone', async () => {
  const course = ['--seed', '7', '--metres', '400'];
  const { out } = await whisker(['prove', ...course, '--rules', '2', '--json']);
  const end = await run([...course, '--rules', '2'], out);
  expect(end).toMatchObject({ outcome: 'finished', hits: 0, falls: 0 });
  expect(await run(course, out)).toMatchObject({ outcome: 'dead', rules: 1 });
});

test('unsorted, overlapping presses play as one', async () => {
  const path = level(...gapMap(3));
  expect(await run([path], '[[60,75],[55,62],[58,58]]')).toEqual(await run([path], '[[55,75]]'));
});

test('--speed sets the pace', async () => {
  const path = level('map', '@.........f', '###########');
  const [slow, fast] = [await run([path], '[]'), await run([path, '--speed', '4'], '[]')];
  expect(fast.ticks).toBeLessThan(slow.ticks);
});

test("a seed's proof finishes that seed, and not another", async () => {
  const course = (seed: string) => ['--seed', seed, '--metres', '400'];
  const { out } = await whisker(['prove', ...course('7'), '--json']);
  expect(await run(course('7'), out)).toMatchObject({ outcome: 'finished', metres: 400, hits: 0 });
  expect(await run(course('8'), out)).toMatchObject({ outcome: 'dead' });
});

test.each([
  [' \n', 'The file is empty. Write a JSON list'],
  ['30 42\n50 60', 'This is not JSON: it begins "30 42 50 60". Write a JSON list'],
  ['[[1,2],[3 4]]', 'The JSON is broken at press 2, where it reads "[3 4]]"'],
  ['[[1,2] [3,4]]', 'The JSON is broken after press 1, where it reads "[3,4]]"'],
  ['[[01,2]]', 'The JSON is broken at press 1'],
  ['{"presses":[[1,2],', 'The JSON is broken at press 2, where it stops short'],
  ['[[1,2],[3,4],\n]', 'JSON allows no comma after press 2, the last'],
  ['{presses:[[1,2]]}', 'The presses are sound, but the JSON around them is broken'],
  ['[\x1b[2J', 'The JSON is broken at press 1, where it reads "U+001B[2J"'],
  ['[[1,2],[9,4]]', 'Press 2 comes up at 4, before'],
])('the presses %j are refused', async (text, message) => {
  const path = write('p.json', text);
  const result = await whisker(['run', level(...gapMap(3)), '--presses', path]);
  expect(result).toEqual({ code: 1, out: '', err: expect.stringContaining(`${path}: ${message}`) });
});

test('lists nested very deeply get the usual message', async () => {
  const text = '['.repeat(100_000) + ']'.repeat(100_000);
  const { err } = await whisker(['run', level(...gapMap(3)), '--presses', '-'], text);
  expect(err).toMatch(/^<stdin>: Press 1 is a list of 1\./);
});

test.each([
  ['a.level', '--presses FILE'],
  ['--presses p.json', 'Name a level file'],
  ['--seed 1 --presses p.json', '--seed needs --metres'],
  ['a.level --presses p.json --rules 0', 'There are no rules 0'],
  ['- --presses -', 'Only one of'],
])('"run %s" is refused', async (line, message) => {
  const result = await whisker(['run', ...line.split(' ')]);
  expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});
