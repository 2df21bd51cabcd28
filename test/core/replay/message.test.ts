// The message that a run is sent as, its row of emoji, and the name in its link.

import fc from 'fast-check';
import { SET_PIECES } from '../../../src/core/content/set-pieces';
import { stageOf } from '../../../src/core/courses/campaign';
import { isLevelText } from '../../../src/core/level/level-text';
import { COURSE_KINDS } from '../../../src/core/replay/course-kinds';
import { readLink, writeLink } from '../../../src/core/replay/link';
import { VERSION_WITH_NAME, writeBody } from '../../../src/core/replay/link-body';
import { seal } from '../../../src/core/replay/link-envelope';
import { writeMessage } from '../../../src/core/replay/message';
import { cleanName } from '../../../src/core/replay/player-name';
import type { Recording } from '../../../src/core/replay/recording';
import { readShared } from '../../../src/core/replay/shared';
import { storyOf } from '../../../src/core/replay/story';
import { seconds } from '../../../src/core/rules/units';
import { ADDRESS, flatLevel, level, played } from './recordings';

const flat = played({ course: level(flatLevel()), ticks: seconds(10) });
const messageOf = (recording: Recording, sender = {}) =>
  writeMessage(recording, storyOf(recording), { address: ADDRESS, ...sender });

/** A stretch of roof for each, some 4 s long, with that in the middle. */
function across(...things: string[]) {
  const row = `@${things.map((thing) => `${'.'.repeat(14)}${thing}${'.'.repeat(14)}`).join('')}f`;
  const text = `whisker level 1\nmap\n${row}\n${'#'.repeat(row.length)}`;
  return played({ rules: 2, course: level(text), ticks: seconds(600) });
}

describe('the row', () => {
  test('tells each stretch in order, and then the ending', () => {
    expect(storyOf(across('.', 'o', '^', '.')).row).toBe('🐾🐟💔🐾🏁');
    expect(storyOf(across('^', '^', '^', '.')).row).toMatch(/^💔💔🐾🙀$/u);
    expect(storyOf({ ...flat, ticks: 0 }).row).toBe('💤');
  });

  test('is short however long the run', () => {
    expect(storyOf(across(...'.'.repeat(30))).row).toBe(`${'🐾'.repeat(8)}🏁`);
  });

  test('shows a set piece once, each by an emoji of its own', () => {
    const { build } = COURSE_KINDS.level;
    const rows = SET_PIECES.map((setPiece) => {
      jest.spyOn(COURSE_KINDS.level, 'build').mockImplementationOnce((id, ruleset) => {
        const course = build(id, ruleset);
        for (const { plan } of course.platformsAround(0, 0)) Object.assign(plan, { setPiece });
        return course;
      });
      return storyOf(flat).row;
    });
    expect(new Set(rows).size).toBe(SET_PIECES.length);
    expect(rows[0]).toBe('🐾🕰️🏁');
  });
});

describe('the message', () => {
  test('names the game, the course, the player, the score and the medal', () => {
    const stage = played({
      course: { kind: 'stage', number: 1 },
      presses: stageOf(1).proof,
      ticks: seconds(600),
    });
    const { score, row } = storyOf(stage);
    expect(messageOf(stage, { name: 'Mia' }).text.split('\n')).toEqual([
      `🐈 By a Whisker · Stage 1: ${stageOf(1).level.title}`,
      `🏅🏅 Mia scored ${score.toLocaleString('en')} points`,
      row,
      'Can you beat that?',
      writeLink(stage, ADDRESS, { name: 'Mia' }),
    ]);
  });

  test.each([
    [-1, true, 'Beat Sam by 1 point.'],
    [0, true, 'Level with Sam.'],
    [30, true, 'Sam won by 30 points.'],
    [30, false, 'Beat Sam by finishing.'],
  ])('answers a run that had %d more (finished: %s)', (more, isFinished, words) => {
    const opponent = { name: 'Sam', isFinished, ticks: 1, score: storyOf(flat).score + more };
    expect(messageOf(flat, { opponent }).text).toContain(words);
  });

  test.each<[string, (text: string) => string]>([
    ['as it is', (text) => text],
    ['on one line', (text) => text.replaceAll('\n', ' ')],
    ['wrapped and quoted', (text) => text.replace(/.{1,20}/gu, '> $&\r\n')],
    ['from a log of a chat', (text) => `[01/03/27, 20:01] Mia: ${text}\n[20:02] Sam: run=fun lol`],
    ['percent-encoded', encodeURIComponent],
  ])('opens its run %s, whatever the name', (_, mangle) => {
    for (const name of ['Mia', '#run=run=run=', 'whisker level 1', '{"version":', 'مريم', '🐈‍⬛ 猫'])
      for (const address of [ADDRESS, '']) {
        const text = mangle(messageOf(flat, { name, address }).text);
        expect(readShared(text).run).toMatchObject({ name, recording: flat });
        expect(isLevelText(text) || text.includes('{"')).toBe(false);
      }
  });
});

describe('a name', () => {
  test.each([
    ['  Mia \n\t B ', 'Mia B'],
    ['🐟'.repeat(17), '🐟'.repeat(16)],
    ['Zoe\u0308', 'Zoë'],
    ['\u001b[2Ja\u202eb\ud83d', '[2Jab'],
    ['\u200b\u3164 ', ''],
  ])('%j is kept as %j, also from a link that was not made by the game', (typed, kept) => {
    expect(cleanName(typed)).toBe(kept);
    const forged = seal(
      'run=',
      writeBody(flat, { name: typed.replace(/\p{Cs}/u, '') }),
      VERSION_WITH_NAME,
    );
    expect(readLink(forged).name ?? '').toBe(kept);
  });

  test('travels unchanged once it is clean', () => {
    const travels = (typed: string) =>
      expect(readLink(writeLink(flat, '', { name: typed })).name ?? '').toBe(cleanName(typed));
    fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 24 }), travels), { seed: 1 });
  });

  test('is left out when blank, so that the link is one that release 1 opens', () => {
    expect(writeLink(flat, '', { name: ' ' })).toMatch(/^run=1/);
    expect(Object.keys(readLink(writeLink(flat, '')))).toEqual(['recording', 'run']);
  });
});
