// The keywords of a level, and the many ways in which people save the same one.

import { DISTRICTS } from '../../../src/core/level/districts';
import { PACES } from '../../../src/core/level/level';
import { readLevel } from '../../../src/core/level/read-level';
import { FLAT_MAP, levelText } from './level-text';

const withLine = (line: string) => readLevel(levelText(line, ...FLAT_MAP));

describe('keywords', () => {
  test('only the map is needed', () => {
    expect(readLevel(levelText(...FLAT_MAP))).toMatchObject({
      title: 'Untitled',
      district: 'old-town',
      tiers: [1],
      pace: 'build',
      areas: [{ name: 'main' }],
    });
  });

  test.each(DISTRICTS)('district %s', (name) => {
    expect(withLine(`district ${name}`).district).toBe(name);
  });

  test.each(['Old Town', 'OLD_TOWN'])('district %s is old-town', (name) => {
    expect(withLine(`district ${name}`).district).toBe('old-town');
  });

  test.each(PACES)('pace %s', (pace) => expect(withLine(`pace ${pace}`).pace).toBe(pace));

  test.each([
    ['3', [3]],
    ['1-4', [1, 2, 3, 4]],
    ['2 - 3', [2, 3]],
    ['2–3', [2, 3]],
    ['4-4', [4]],
  ])('speed %s', (text, tiers) => expect(withLine(`speed ${text}`).tiers).toEqual(tiers));

  test.each([
    'Über den Dächern',
    'Кошка на крыше',
    '屋根の上の猫',
    'قطة على السطح',
    'छत पर बिल्ली',
    '🐈‍⬛ at night',
    '<b>map</b> // 1:2 = $&…',
  ])('the title %s is kept as written', (title) => {
    expect(withLine(`title ${title}`).title).toBe(title);
  });

  test('hints and doors are dealt from left to right, whatever their rows', () => {
    const { areas } = readLevel(
      levelText(
        ...['hint One', 'hint Two', 'door b', 'door a', 'map', '...?', '@?n.nf', '######'],
        ...['area a', 'hint Three', 'map', '@?f', '###', 'area b', ...FLAT_MAP],
      ),
    );
    expect(areas.map(({ name, things }) => [name, things.map(({ text }) => text)])).toEqual([
      ['main', ['One', 'b', 'Two', 'a']],
      ['a', ['Three']],
      ['b', []],
    ]);
  });

  test('a door finds its area in any case, and however an accent was typed', () => {
    const text = levelText('door CAFE\u0301', 'map', '@nf', '###', 'area Caf\u00e9', ...FLAT_MAP);
    const [main, cafe] = readLevel(text).areas;
    expect([main.things[0]?.text, cafe?.name]).toEqual(['café', 'café']);
  });

  test('a setting may follow the map', () => {
    expect(readLevel(levelText(...FLAT_MAP, 'title Last')).title).toBe('Last');
  });
});

describe('the same level, saved another way', () => {
  const SAMPLE = levelText(
    'title 夜 の 屋根',
    'district harbour',
    'speed 2-3',
    'pace peak',
    'hint 1 2 3',
    'door wine cellar',
    'map',
    '....o.d--.v...',
    '@.?..n..r.g..f',
    '####s##ii#####',
    'area wine cellar',
    'map',
    '@.uw..f',
    '#######',
  );
  const eachLine = (change: (line: string) => string) => SAMPLE.split('\n').map(change).join('\n');
  const KEYWORD = /^(title|district|speed|pace|hint|door|area) /gm;

  test.each([
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['lone CR', SAMPLE.replaceAll('\n', '\r')],
    ['CRLF converted twice', SAMPLE.replaceAll('\n', '\r\r\n')],
    ['a byte-order mark', `\ufeff${SAMPLE}`],
    ['two byte-order marks', `\ufeff\ufeff${SAMPLE}`],
    ['trailing spaces and tabs', eachLine((line) => `${line}  \t `)],
    ['blank lines', `\n \n${SAMPLE.replaceAll('\n', '\n\n  \n')}\n\n`],
    ['comments', `// top\n${SAMPLE.replaceAll('\n', '\n  // a note\n')}`],
    ['a comment after "map"', SAMPLE.replaceAll('map', 'map // tiles')],
    ['ragged rows', SAMPLE.replace(/\.+$/gm, '')],
    ['spaces for dots', SAMPLE.replaceAll('.', ' ')],
    ['no-break spaces', SAMPLE.replace(/[. ]/g, '\u00a0')],
    ['ellipses', SAMPLE.replaceAll('...', '…')],
    ['capitals', SAMPLE.toUpperCase()],
    ['colons', SAMPLE.replace(KEYWORD, '$1: ').replaceAll('map', 'Map:')],
    ['equals signs', SAMPLE.replace(KEYWORD, '$1 = ')],
    ['indents and tabs', SAMPLE.replace(KEYWORD, '  $1\t')],
  ])('%s', (_, text) => {
    expect(text).not.toBe(SAMPLE);
    expect(readLevel(text)).toEqual(readLevel(SAMPLE));
  });
});
