import { dress, parseLook } from '../../scripts/assets/look-format';
import { readSources } from '../../scripts/assets/source';
import { parseSprites } from '../../scripts/assets/sprite-format';
import { channels } from '../../src/app/view/scenery/pixel-canvas';

const SCARF = 'scarf #000005 #000006';
const look = (...lines: string[]) =>
  parseLook({ path: 'a.look', text: ['look 1', ...lines].join('\n') });

/** Dresses a row of pixels whose colours all have no blue, and gives each pixel's blue. */
function blues(row: string, ...lines: string[]) {
  const colours = [...'wmpck'].map((letter) => `colour ${letter} #ffff00`);
  const text = ['sprites 1', ...colours, 'sprite cat-a', row].join('\n');
  const [cat] = parseSprites([{ path: 'a.sprites', text }]);
  const [pixels] = dress(cat!, look(SCARF, ...lines)).pixels;
  return pixels!.map((colour) => colour[2]).join('');
}

test('letters take new colours, and the collar takes the scarf’s', () => {
  expect(blues('kwmc', 'colour w #000001')).toBe('0105');
});

test('a patch covers only fur, within its reach and its frame', () => {
  expect(blues('wwkpww', 'patch nose 2 #000001')).toBe('010011');
  expect(blues('wwp www', 'patch nose 1 #000001')).toBe('010000');
});

test('parts that share a letter are told apart by size, and later patches lie on top', () => {
  expect(blues('wmwwwmmmw', 'patch stripes 1 #000001')).toBe('111000000');
  expect(blues('wmwwwmmmw', 'patch tail 1 #000001', 'patch tail 0 #000002')).toBe('000012221');
});

test.each([
  ['colour z #000000', 'a.look:2: The cat has no letter "z"'],
  ['patch constructor 1 #000000', 'a.look:2: "constructor" is not one of: nose'],
  ['patch tail #000000', 'a.look:2: Write a patch as'],
  ['scarf #000000', 'a.look:2: Write "scarf'],
  ['hat #000000', 'a.look:2: A line here must begin'],
  ['colour w #000000', 'a.look: it needs a line "scarf'],
])('"%s" is refused with its cause', (line, message) => {
  expect(() => look(line)).toThrow(message);
});

describe.each(readSources('looks', '.look'))('$path', (source) => {
  const DANGER = channels('#ff7a45');
  const design = parseLook(source);
  const run = parseSprites(readSources('sprites', 'cat.sprites')).find(
    (s) => s.name === 'cat-run',
  )!;
  const coat = dress(run, design).pixels.flatMap((row, y) =>
    row.filter((_, x) => !'.k'.includes(run.letters[y]![x]!)),
  );
  const [ready, spent] = [channels(design.scarf.ready), channels(design.scarf.spent)];
  const light = ([red, green, blue]: readonly number[]) =>
    0.3 * red! + 0.59 * green! + 0.11 * blue!;

  test('is luminous, and keeps away from the colour of danger', () => {
    expect(coat.reduce((sum, colour) => sum + light(colour), 0) / coat.length).toBeGreaterThan(160);
    const distances = [...coat, ready, spent].map((colour) =>
      Math.hypot(...DANGER.map((value, channel) => value - colour[channel]!)),
    );
    expect(Math.min(...distances)).toBeGreaterThan(55);
  });

  test('has a scarf that dims when the air jump is spent', () => {
    expect(light(ready) - light(spent)).toBeGreaterThan(30);
  });
});
