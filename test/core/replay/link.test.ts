// Links that open: what they hold, how long they are, and what they survive.

import fc from 'fast-check';
import { readLink, writeLink } from '../../../src/core/replay/link';
import { readBody } from '../../../src/core/replay/link-body';
import { unseal } from '../../../src/core/replay/link-envelope';
import { LINK_LIMITS } from '../../../src/core/replay/link-limits';
import { RUN_PREFIX } from '../../../src/core/replay/link-prefix';
import { packText, unpackText } from '../../../src/core/replay/packed-text';
import { replay } from '../../../src/core/replay/replay';
import type { Press } from '../../../src/core/sim/presses';
import { sweep } from '../../support/sweep';
import {
  ADDRESS,
  anyRecording,
  flatLevel,
  level,
  played,
  pressesOf,
  provenPresses,
  recordingOf,
} from './recordings';

const SEEDED = { seed: 5, numRuns: 200 };
const recording = played({ presses: provenPresses(7, 1800), ticks: 1800 });
const link = writeLink(recording, ADDRESS);
const code = writeLink(recording, '');

sweep({ sample: 40, full: SEEDED.numRuns }, (numRuns) => {
  test('any recording comes back as it left, with its run played to the last step', () => {
    fc.assert(
      fc.property(anyRecording, (sent) => {
        const text = writeLink(sent, ADDRESS);
        const { recording, run } = readLink(text);
        expect(text.slice(ADDRESS.length)).toMatch(/^#run=[0-9A-Za-z]+$/);
        expect(recording).toEqual(sent);
        expect(run.state).toEqual(replay(sent).state);
      }),
      { ...SEEDED, numRuns },
    );
  });
});

test('the format stays as it is, so that links already sent still open', () => {
  const fields = {
    course: { kind: 'daily', day: 20_000 } as const,
    presses: pressesOf([
      [3, 9],
      [0, 20],
    ]),
    ticks: 40,
    assists: { speedPercent: 80, autoHold: true },
  };
  expect(writeLink(recordingOf(fields), '')).toBe('run=100Thi1Wpvn00FGZK1Ky89W052moo');
});

test('a code is the fragment alone, and an address loses the fragment that it had', () => {
  expect(link).toBe(`${ADDRESS}#${code}`);
  expect(writeLink(recording, `${ADDRESS}#run=old`)).toBe(link);
});

test('a steered run, or presses out of order, cannot be linked', () => {
  expect(() => writeLink({ ...recording, turns: [] }, '')).toThrow('steered');
  const presses = [...recording.presses].reverse();
  expect(() => writeLink({ ...recording, presses }, '')).toThrow('in order');
});

test('what comes after the last step is left out, and changes nothing', () => {
  const sent = recordingOf({
    ticks: 30,
    presses: [
      [25, 1e9],
      [2e9, 3e9],
    ],
  });
  const { recording, run } = readLink(writeLink(sent, ''));
  expect(recording.presses).toEqual([[25, 30]]);
  expect(run.state).toEqual(replay(sent).state);
});

test('any text is unpacked as it was packed', () => {
  const anyText = fc.string({ unit: 'binary', size: 'large' });
  const examples: [string][] = [['\ufeffmarked\r\n'], ['x'.repeat(LINK_LIMITS.levelBytes)]];
  fc.assert(
    fc.property(anyText, (text) => unpackText(packText(text)) === text),
    { ...SEEDED, examples },
  );
});

test('a level travels with its marks, its line ends and its checkpoint', () => {
  const text = `\ufeff${flatLevel('猫 🐈').replaceAll('\n', '\r\n')}`;
  const sent = played({ course: level(text, 3), checkpoint: 1 });
  expect(readLink(writeLink(sent, '')).recording).toEqual(sent);
});

describe('three minutes of 350 presses take under 1,000 characters', () => {
  const TICKS = 3 * 60 * 60;
  const COUNT = 350;

  function lengthOf(presses: Press[]) {
    const course = { kind: 'endless', seed: 0xffffffff, metres: 100_000 } as const;
    const sent = recordingOf({ course, presses, ticks: TICKS });
    const text = writeLink(sent, ADDRESS);
    expect(presses).toHaveLength(COUNT);
    expect(readBody(unseal(RUN_PREFIX, text))).toEqual(sent);
    return text.length;
  }

  sweep({ sample: 5, full: 1 }, (stride) => {
    test('for every even rhythm, with all the time left over in one wait', () => {
      for (let hold = 1; hold <= 30; hold += stride) {
        for (let gap = 0; gap + hold <= 30; gap += stride) {
          const wait = TICKS - COUNT * (gap + hold);
          const spans = Array.from(
            { length: COUNT },
            (_, n) => [n ? gap : gap + wait, hold] as const,
          );
          expect(lengthOf(pressesOf(spans))).toBeLessThan(1000);
        }
      }
    });
  });

  test('wherever they fall', () => {
    const count = { minLength: 2 * COUNT, maxLength: 2 * COUNT };
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(TICKS), count), (edges) => {
        edges.sort((a, b) => a - b);
        const presses = Array.from({ length: COUNT }, (_, n): Press => [
          edges[2 * n]!,
          edges[2 * n + 1]!,
        ]);
        expect(lengthOf(presses)).toBeLessThan(1000);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  test('even if every character held only five bits', () => {
    // Spans that are multiples of 16 ticks waste no time, so they cost the most bits.
    const dearest = Math.floor((TICKS - COUNT) / 16);
    const spanAt = (index: number) => (index < dearest ? 16 : 0);
    const presses = pressesOf(
      Array.from({ length: COUNT }, (_, n) => [spanAt(2 * n), 1 + spanAt(2 * n + 1)] as const),
    );
    expect((lengthOf(presses) * 6) / 5).toBeLessThan(1000);
  });
});

const wrap = (text: string, width: number, between: string) =>
  text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(between);
const escapeAll = (text: string) =>
  text.replace(/./g, (one) => `%${one.charCodeAt(0).toString(16)}`);

test.each([
  ['as a fragment', `#${code}`],
  ['as a code', code],
  ['as a code without its prefix', ` ${code.slice(RUN_PREFIX.length)}\n`],
  ['with a capital from a phone', code.replace('r', 'R')],
  ...[...'.,!?);:*_~…。'].map((mark) => [`before "${mark}"`, link + mark]),
  ['in brackets and quotes', `("<${link}>").`],
  ['in Markdown, under a shortened copy', `[${link.slice(0, 60)}…](${link})`],
  ['among words', `Beat my run=ok? ${link} then send yours`],
  ['with words run into it', `${link}Sent from my phone`],
  ['with tracking added', `${ADDRESS}?run=1&from=chat#${code}&utm_source=x`],
  ['with its "#" escaped', link.replace('#', '%23')],
  ['escaped', encodeURIComponent(`${link}).`)],
  ['escaped twice', encodeURIComponent(encodeURIComponent(link))],
  ['escaped throughout', escapeAll(link)],
  ['after a stray "%"', `100% ${link}%`],
  ['with invisible breaks', wrap(link, 50, '\u200b')],
  ['wrapped and then escaped', encodeURIComponent(wrap(link, 50, '\r\n'))],
])('a link opens %s', (_, text) => {
  expect(readLink(text!).recording).toEqual(recording);
});

test('a link opens wherever a quoted mail wraps it', () => {
  for (let width = 1; width <= 80; width++) {
    expect(readLink(wrap(link, width, '\r\n> ')).recording).toEqual(recording);
  }
});
