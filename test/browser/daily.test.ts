// From a friend's link to the race, the daily, a reward and a share, by touch as someone new.

import { dailyCourse, dailyLine, dayAt } from '../../src/core/courses/daily';
import { dailyNight } from '../../src/core/courses/daily-night';
import { NO_ASSISTS } from '../../src/core/replay/assists';
import { readLink, writeLink } from '../../src/core/replay/link';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import { Run } from '../../src/core/sim/run';
import { seconds } from '../../src/core/rules/units';
import type { Press } from '../../src/core/sim/presses';
import { sweep } from '../support/sweep';
import type { Phone } from './support/phone';
import { copiedBy, playByTouch, runOut, screenIs, textAppears, useGames } from './support/playing';

const open = useGames();

/** It is already 2 March in Tokyo. */
const NOW = Date.parse('2027-03-01T22:00:00Z');
const day = dayAt(NOW) + 1;

function lineUntil(tick: number): Press[] {
  const presses: Press[] = [];
  for (const press of dailyLine(day, { ruleset })) {
    if (press[1] >= tick) break;
    presses.push(press);
  }
  return presses;
}

const endOf = (presses: Press[]) => new Run(dailyCourse(day, { ruleset })).play(presses);

const SAMPLE = { ticks: seconds(4), play: (phone: Phone, line: Press[]) => phone.play(line) };
const FULL = { ticks: endOf(lineUntil(seconds(110))).tick, play: playByTouch };

sweep({ sample: SAMPLE, full: FULL }, ({ ticks, play }) => {
  test('a link leads to a race, the race to the daily, and that to a reward and a share', async () => {
    const title = `Daily #426: ${dailyNight(day, ruleset)!.twist.name}`;
    const theirs = {
      ...{ rules: ruleset.rules.id, course: { kind: 'daily', day } as const, checkpoint: 0 },
      ...{ presses: [], turns: null, ticks: endOf([]).tick, assists: NO_ASSISTS },
    };
    const phone = await open({
      size: 'small',
      query: `#${writeLink(theirs, '', { name: 'Mo' })}`,
      context: { timezoneId: 'Asia/Tokyo' },
      initScript: `Date.now = () => ${NOW}`,
    });
    await textAppears(phone, title);
    await phone.tap();
    expect(await runOut(phone)).toMatchObject({ purpose: 'link', day });

    await phone.tapButton("Today's daily");
    await screenIs(phone, 'daily');
    expect(await phone.text()).toMatch(/Daily #426.*17 h 0 min left/);
    await phone.tapButton('Run');
    const line = lineUntil(ticks);
    await play(phone, line);
    const { score } = endOf(line);
    expect(await runOut(phone)).toMatchObject({ purpose: 'own', day, score });
    await textAppears(phone, 'Won:');

    const message = await copiedBy(phone, () => phone.tapButton('Share'));
    expect(message).toContain(title);
    expect(readLink(message).run.state.score).toBe(score);
  });
});
