// Storage is the truth: two tabs of the game, by script and at random.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stageOf } from '../../src/core/courses/campaign';
import { importSave } from '../../src/core/progress/save-file';
import { NEW_SAVE } from '../../src/core/progress/save';
import { sweep } from '../support/sweep';
import { TwoTabPlayer, type Tab } from '../support/two-tabs';
import { boardOf, press } from './support/editing';
import { HASTY_HZ, type Phone } from './support/phone';
import {
  openPage,
  otherTab,
  reload,
  runOut,
  screenIs,
  textAppears,
  useGames,
} from './support/playing';
import { storedSave, storing } from './support/saves';

const open = useGames();

test('a stage that is finished in one tab is on the open map of the other, and in its export', async () => {
  const a = await open({ size: 'small' });
  await openPage(a, 'Stages');
  await a.page.getByRole('button', { name: /^Stage 2: .*locked/ }).waitFor();
  const b = await otherTab(a);
  await openPage(b, 'Stages');
  await b.tapButton('Run');
  await b.play(stageOf(1).proof);
  await runOut(b);

  await a.page.getByRole('button', { name: /^Stage 2: .*0 of 3 medals/ }).waitFor();
  for (const name of ['Back', 'Journal', 'Save']) await a.tapButton(name);
  const [file] = await Promise.all([a.page.waitForEvent('download'), a.tapButton('Export save')]);
  const exported = importSave(NEW_SAVE, readFileSync(await file.path(), 'utf8'));
  expect(exported.stages[1]?.medals).toContain('finish');
});

test('a paused run that is quit in two tabs counts once', async () => {
  const save = readFileSync(join(__dirname, 'cases/paused-3min.save.json'), 'utf8');
  const a = await open({ size: 'small', query: '', initScript: storing(save) });
  const tabs = [a, await otherTab(a)];
  for (const tab of tabs) await screenIs(tab, 'pause');
  for (const tab of tabs) await tab.tapButton('Quit');
  for (const tab of tabs) {
    await tab.tapButton('Journal');
    await tab.tapButton('Figures');
    await textAppears(tab, '1,643 m');
  }
  expect(await storedSave(a)).toMatchObject({ uncredited: [], figures: { runs: 1, metres: 1643 } });
});

/** The buttons that fetch a late part, and the screen that then comes. */
const PAGES: Record<string, string> = { Stages: 'stages', Journal: 'journal', Editor: 'editor' };

function tabOf(phone: Phone): Tab {
  const { page } = phone;
  async function credited() {
    while ((await storedSave(phone)).uncredited.length > 0) await phone.state();
  }
  async function resultsIfOver() {
    if ((await phone.screen()) === 'over') await runOut(phone);
    await credited();
  }
  return {
    state: () => phone.state() as Promise<never>,
    async choose(label) {
      await press(phone, label);
      if (PAGES[label]) await screenIs(phone, PAGES[label]);
      await credited();
    },
    async wait(ticks) {
      await phone.advanceUntil(({ screen }) => screen !== 'countdown', { hz: HASTY_HZ, stride: 3 });
      await phone.advanceFrames(Math.ceil((ticks * HASTY_HZ) / 60), HASTY_HZ);
      await resultsIfOver();
    },
    async finish(presses) {
      await phone.play(presses);
      await runOut(phone);
      await credited();
    },
    pause: () => phone.tapButton('Pause'),
    async reload() {
      const wasAtLink = (await phone.screen()) === 'level';
      await reload(phone);
      if (wasAtLink) await screenIs(phone, 'level');
      else if ((await storedSave(phone)).interrupted) await screenIs(phone, 'pause');
      await credited();
    },
    async openLink(link) {
      await page.evaluate((hash) => (location.hash = hash), link);
      await screenIs(phone, 'level');
    },
    async paste(text) {
      await page.getByRole('textbox').fill(text);
      await press(phone, 'Open');
      await textAppears(phone, 'was imported');
    },
    async drawFish(site) {
      await press(phone, 'Fish');
      await (await boardOf(phone)).touch(site);
    },
    save: () => storedSave(phone),
  };
}

sweep(
  {
    sample: [[1, 12]],
    full: [[2, 24]],
  },
  (plays) => {
    test.each(plays)(
      'used at random from seed %d for %d steps, they lose nothing and count nothing twice',
      async (seed, steps) => {
        const first = await open({ query: '' });
        const tabs = [first, await otherTab(first)].map(tabOf);
        const player = new TwoTabPlayer(seed, tabs, () => storedSave(first));
        await player.play(steps);
        await player.settleUp();
      },
    );
  },
);
