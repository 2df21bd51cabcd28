// Links that must not open, and the reason that each is given.

import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { LinkError, writeLink } from '../../../src/core/replay/link';
import { DIGITS } from '../../../src/core/replay/link-bits';
import { VERSION_WITH_NAME } from '../../../src/core/replay/link-body';
import { headOf, LINK_VERSION, seal, unseal } from '../../../src/core/replay/link-envelope';
import { LINK_LIMITS } from '../../../src/core/replay/link-limits';
import { RUN_PREFIX } from '../../../src/core/replay/link-prefix';
import { Random } from '../../../src/core/rules/random';
import { RULES } from '../../../src/core/rules/rules';
import { NEWEST_RULESET } from '../../../src/core/rulesets/look-up';
import { sweep } from '../../support/sweep';
import {
  ADDRESS,
  anyRecording,
  flatLevel,
  forge,
  level,
  played,
  provenPresses,
  recordingOf,
  tryReading,
} from './recordings';

const SEED_OF_DAMAGE = 5;
const RUNS = { sample: 100, full: 1000 };
const link = writeLink(played({ presses: provenPresses(7, 1800), ticks: 1800 }), ADDRESS);
const codeStart = link.indexOf(RUN_PREFIX) + RUN_PREFIX.length;

const kindOf = (text: string) => (tryReading(text) as LinkError).kind;
const splice = (text: string, at: number, count: number, added = '') =>
  text.slice(0, at) + added + text.slice(at + count);

test('a link that stops anywhere in its fragment is cut', () => {
  for (let end = ADDRESS.length + 2; end < link.length; end++) {
    expect([end, kindOf(link.slice(0, end))]).toEqual([end, 'cut']);
    expect([end, kindOf(`${link.slice(0, end)}...`)]).toEqual([end, 'cut']);
  }
});

test('words after a cut link do not make it an altered one', () => {
  expect(kindOf(`${link.slice(0, -8)} see whether you can beat that`)).toBe('cut');
});

test('a link with any one character changed is altered, never cut or newer', () => {
  for (let at = codeStart; at < link.length; at++) {
    for (const other of DIGITS.replace(link[at]!, '')) {
      if (kindOf(splice(link, at, 1, other)) !== 'altered') throw new Error(`${other} at ${at}`);
    }
  }
  expect(kindOf(splice(link, codeStart + 20, 1, '-'))).toBe('altered');
  expect(kindOf(splice(link, codeStart + 20, 0, 'x'))).toBe('altered');
  expect(kindOf(link.toLowerCase())).toBe('altered');
});

test.each(['', ' \n', 'hello there', ADDRESS, `${ADDRESS}#settings`, '%', '{"score":9}'])(
  '%j is not a link',
  (text) => expect(kindOf(text)).toBe('not-a-link'),
);

test('a fragment does not open under another prefix', () => {
  const other = seal('level=', unseal(RUN_PREFIX, link));
  expect(kindOf(other)).toBe('not-a-link');
  expect(kindOf(other.replace('level=', RUN_PREFIX))).toBe('altered');
});

describe('a link with a sound checksum', () => {
  const [ENDLESS, DAILY, STAGE, LEVEL, UNKNOWN] = [0, 1, 2, 3, 4];
  const SEED = [RULES.id, ENDLESS, 7, 0];
  const rest = ({ checkpoint = 0, speed = 100, ticks = 10, presses = 0 } = {}) => [
    checkpoint,
    speed,
    false,
    ticks,
    presses,
  ];
  const withLevel = (packed: Uint8Array, tier = 1) =>
    forge(RULES.id, LEVEL, tier, packed, ...rest());
  const flat = deflateSync(strToU8(flatLevel()));
  const bomb = deflateSync(new Uint8Array(20 * LINK_LIMITS.levelBytes));

  test('opens when its fields are sound too', () => {
    expect(tryReading(forge(...SEED, ...rest()))).toEqual(recordingOf({ ticks: 10 }));
    expect(tryReading(withLevel(flat))).toMatchObject({ course: level(flatLevel()) });
  });

  test.each([
    ['newer', /made by a newer/, `run=${headOf(VERSION_WITH_NAME + 1, 20)}anything`],
    ['newer', /rules/, forge(NEWEST_RULESET.rules.id + 1)],
    ['newer', /kind of course/, forge(RULES.id, UNKNOWN)],
    ['newer', /stage/, forge(RULES.id, STAGE, 999, ...rest())],
    ['newer', /level/, withLevel(deflateSync(strToU8(flatLevel().replace('1', '99'))))],
    ['too-large', /60 minutes/, forge(...SEED, ...rest({ ticks: LINK_LIMITS.ticks + 1 }))],
    ['too-large', /1 MB/, withLevel(bomb)],
    ['too-large', /characters/, `run=${headOf(LINK_VERSION, LINK_LIMITS.characters + 1)}`],
    ['too-large', /characters/, link.padEnd(LINK_LIMITS.pastedCharacters + 1)],
    ['altered', /does not play/, forge(...SEED, ...rest({ ticks: LINK_LIMITS.ticks }))],
    ['altered', /does not play/, forge(...SEED, ...rest({ checkpoint: 1 }))],
    ['altered', /after it was made/, forge(...SEED, ...rest({ presses: 0xffffffff }))],
    ['altered', /after it was made/, forge(...SEED, ...rest({ speed: 49 }))],
    ['altered', /after it was made/, forge(...SEED, ...rest(), 1)],
    ['altered', /after it was made/, forge(RULES.id, DAILY, 0xffffffff, ...rest())],
    ['altered', /after it was made/, forge(RULES.id, LEVEL, 1, 0xffffffff)],
    ['altered', /after it was made/, withLevel(flat, 5)],
    ['altered', /after it was made/, withLevel(flat.subarray(0, -5))],
  ])('is refused as %s, saying %s (case %#)', (kind, words, text) => {
    expect(tryReading(text)).toMatchObject({ kind, message: expect.stringMatching(words) });
  });

  sweep(RUNS, (numRuns) => {
    test('gives a LinkError or a run that can be linked again, whatever its body', () => {
      const digits = fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 2 });
      fc.assert(
        fc.property(anyRecording, fc.nat(), fc.nat(2), digits, (sent, place, count, added) => {
          const body = unseal(RUN_PREFIX, writeLink(sent, ''));
          const read = tryReading(
            seal(RUN_PREFIX, splice(body, place % body.length, count, added)),
          );
          if (!(read instanceof LinkError)) expect(tryReading(writeLink(read, ''))).toEqual(read);
        }),
        { seed: SEED_OF_DAMAGE, numRuns },
      );
    });
  });
});

test('too much is refused when a link is written, too', () => {
  const random = new Random(1);
  const noise = Array.from({ length: 2 * LINK_LIMITS.characters }, () => random.pick([...DIGITS]));
  for (const fields of [
    { ticks: LINK_LIMITS.ticks + 1 },
    { course: level('é'.repeat(LINK_LIMITS.levelBytes / 2 + 1)) },
    { course: level(noise.join('')) },
  ]) {
    expect(() => writeLink(recordingOf(fields), '')).toThrow('too large for a link');
  }
});

sweep(RUNS, (numRuns) => {
  test('damage gives a LinkError or the very same recording', () => {
    const added = fc.oneof(
      fc.string({ maxLength: 3 }),
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom('', '%', '%25', '%41', '#', RUN_PREFIX, '\n'),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(5), added), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(anyRecording, edits, (sent, edits) => {
        const damaged = edits.reduce(
          (text, [place, count, added]) => splice(text, place % text.length, count, added),
          writeLink(sent, ADDRESS),
        );
        const read = tryReading(damaged);
        if (!(read instanceof LinkError)) expect(read).toEqual(sent);
      }),
      { seed: SEED_OF_DAMAGE, numRuns },
    );
  });
});
