// A level in a link, alone or under a run.

import fc from 'fast-check';
import { LinkError, writeLink } from '../../../src/core/replay/link';
import { BitWriter } from '../../../src/core/replay/link-bits';
import { seal, unseal } from '../../../src/core/replay/link-envelope';
import { readShared, writeLevelLink } from '../../../src/core/replay/shared';
import { RULES } from '../../../src/core/rules/rules';
import { RULESET_1 } from '../../../src/core/rulesets/v1';
import { RULESET_2 } from '../../../src/core/rulesets/v2';
import { FLAT_MAP, levelText } from '../level/level-text';

const ADDRESS = 'https://cat.example/?level=tour';
const TEXT = `\ufeff${levelText('// Mine ', 'Title: <b>猫</b>', 'speed 2-3', ...FLAT_MAP, '').replaceAll('\n', '\r\n')}`;
const LINK = writeLevelLink(TEXT, ADDRESS);
const CODE = writeLevelLink(TEXT, '');

function refusalOf(text: string) {
  try {
    return readShared(text);
  } catch (error) {
    if (error instanceof LinkError) return error.kind;
    throw error;
  }
}

test.each([
  ['the link', LINK],
  ['its code', CODE],
  ['a code without its prefix', CODE.replace('level=', '')],
  ['a link in a message', `Try this run=ning level: (${LINK}).`],
  ['an encoded link', encodeURIComponent(LINK)],
  ['a wrapped link', LINK.replace(/.{40}/g, '$&\n> ')],
])('%s gives the level back to the byte', (_, pasted) => {
  const level = { text: TEXT, title: '<b>猫</b>', tier: 2, hasKeepsake: false };
  expect(readShared(pasted)).toEqual({ level, run: null });
});

test('a run on a level gives both, with the figures worked out again', () => {
  const course = { kind: 'level', text: TEXT, tier: 3 } as const;
  const assists = { speedPercent: 100, autoHold: false };
  const recording = {
    rules: RULES.id,
    course,
    checkpoint: 0,
    presses: [],
    turns: null,
    ticks: 18,
    assists,
  };
  expect(readShared(writeLink(recording, ADDRESS))).toMatchObject({
    level: { text: TEXT, tier: 3 },
    run: { recording, outcome: 'finished', metres: 3 },
  });
});

test('any one changed character is refused', () => {
  const place = fc.integer({ min: 'level='.length, max: CODE.length - 1 });
  fc.assert(
    fc.property(place, fc.constantFrom(...'0aZ'), (at, digit) => {
      fc.pre(CODE[at] !== digit);
      expect(refusalOf(CODE.slice(0, at) + digit + CODE.slice(at + 1))).toBe('altered');
    }),
    { seed: 7, numRuns: 100 },
  );
});

test.each([
  ['cut', LINK.slice(0, -9)],
  ['not-a-link', 'Hello'],
  ['newer', writeLevelLink(TEXT.replace('level 1', 'level 3'), ADDRESS)],
])('a link is refused as %s', (kind, pasted) => {
  expect(refusalOf(pasted)).toBe(kind);
});

describe('the rules of a level', () => {
  const code = writeLevelLink(TEXT, '', { ruleset: RULESET_2 });

  test('are left unsaid for rules 1', () => {
    expect(writeLevelLink(TEXT, '', { ruleset: RULESET_1 })).toBe(CODE);
  });

  test.each([code, code.replace('level=', ''), `See ${ADDRESS}#${code}!`])(
    'come back from a link for others (%#)',
    (pasted) => expect(readShared(pasted).level).toMatchObject({ text: TEXT, rules: 2 }),
  );

  test("make a link that release 1's reader refuses as newer", () => {
    expect(() => unseal('level=', code)).toThrow(expect.objectContaining({ kind: 'newer' }));
  });

  test('are refused as newer when this release lacks them, as is a later version', () => {
    const writer = new BitWriter();
    writer.number(99);
    expect(refusalOf(seal('level=', writer.finish(), 2))).toBe('newer');
    expect(refusalOf(seal('level=', 'anything', 3))).toBe('newer');
  });
});
