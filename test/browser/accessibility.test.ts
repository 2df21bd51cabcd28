// Every screen at each phone size, reached by the keyboard alone, and checked where it stands.

import type { AxeResults } from 'axe-core';
import { NEW_SAVE } from '../../src/core/progress/save';
import { withBest } from '../../src/core/progress/scores';
import { NEWEST_RULESET } from '../../src/core/rulesets/look-up';
import { sweep } from '../support/sweep';
import type { Phone } from './support/phone';
import { copiedBy, COUNTDOWN_FRAMES, hashIn, runOut } from './support/playing';
import { saveWith } from './support/saves';
import { usePhones } from './support/use-phones';

const open = usePhones();

const LEAST_TARGET = 44;
const CONTROLS = ':is(button, input):not([inert] *):visible';
const MOST_TABS = 60;

const SAFE_AREAS = {
  small: { top: 20, right: 0, bottom: 0, left: 0 },
  upright: { top: 47, right: 0, bottom: 34, left: 0 },
  sideways: { top: 0, right: 47, bottom: 21, left: 47 },
};
type Insets = (typeof SAFE_AREAS)['small'];

async function axeFindings({ page }: Phone): Promise<string[]> {
  const { violations } = await page.evaluate<AxeResults>(
    `axe.run({ resultTypes: ['violations'] })`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

function targetFindings({ page }: Phone, insets: Insets): Promise<string[]> {
  return page.locator(CONTROLS).evaluateAll(
    (controls, { safe, least }) =>
      controls.flatMap((control) => {
        // A touch anywhere on a switch's label works it, but only a slider itself slides.
        const target = (!control.matches('[type=range]') && control.closest('label')) || control;
        target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
        const isInside =
          left >= safe.left &&
          top >= safe.top &&
          right <= innerWidth - safe.right &&
          bottom <= innerHeight - safe.bottom;
        const isOnTop = target.contains(
          document.elementFromPoint(left + width / 2, top + height / 2),
        );
        const name = control.ariaLabel ?? (control.closest('label') ?? control).textContent;
        return [
          Math.min(width, height) < least && `${name} is only ${width} by ${height}`,
          !isInside && `${name} is outside the safe area`,
          !isOnTop && `${name} is covered`,
        ].filter((finding) => finding !== false);
      }),
    { safe: insets, least: LEAST_TARGET },
  );
}

/** Leaves the focus on the control of that name, and fails if Tab never comes to it. */
async function tabTo({ page }: Phone, role: 'button' | 'slider' | 'switch', name: string) {
  const control = page.getByRole(role, { name, exact: true });
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) return control;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${name}.`);
}

sweep({ sample: ['small'], full: Object.keys(SAFE_AREAS) }, (sizes) => {
  test.each(sizes as (keyof typeof SAFE_AREAS)[])('every screen of the %s phone', async (size) => {
    const best = { score: 3, metres: 1200, assists: { speedPercent: 100, autoHold: false } };
    let failLoad: () => void;
    const loadFails = new Promise<void>((resolve) => (failLoad = resolve));
    const phone = await open({
      size,
      // The bad seed brings a notice.
      query: 'debug&seed=x',
      manualClock: true,
      isSilent: true,
      initScript: `${saveWith({}, withBest(NEW_SAVE, NEWEST_RULESET.rules.id, best))}; crypto.getRandomValues = (array) => array.fill(1)`,
      // So that no screen is measured half-way in.
      context: { reducedMotion: 'reduce' },
      async beforeLoad(page) {
        await page.addInitScript({ path: require.resolve('axe-core/axe.min.js') });
        await page.route(
          '**/atlas*.png',
          (route) => loadFails.then(() => route.fulfill({ body: '' })),
          { times: 1 },
        );
      },
    });
    const { page } = phone;
    const insets = SAFE_AREAS[size];
    await phone.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });

    const findings: string[] = [];
    async function check(screen: string, shows: string): Promise<void> {
      await page.getByText(shows, { exact: true }).waitFor();
      const found = [...(await axeFindings(phone)), ...(await targetFindings(phone, insets))];
      findings.push(...found.map((finding) => `${screen}: ${finding}`));
    }
    async function press(name: string): Promise<void> {
      await (await tabTo(phone, 'button', name)).press('Enter');
    }

    await check('loading', 'By a Whisker');
    failLoad!();
    await check('failed', 'Retry');
    await press('Retry');
    await check('title', 'Run');
    await press('Dismiss');

    await press('Settings');
    await check('settings', 'Back');
    await (await tabTo(phone, 'switch', 'High contrast')).press('Space');
    await check('settings in high contrast', 'Back');
    await page.keyboard.press('Space');
    await (await tabTo(phone, 'slider', 'Game speed')).press('ArrowLeft');
    await (await tabTo(phone, 'switch', 'Play without holding')).press('Space');
    await press('Back');

    await press('Run');
    const hint = page.getByText('Tap to jump');
    for (let half = 0; half < 20 && !(await hint.isVisible()); half++)
      await phone.advanceFrames(30);
    await check('play', 'Tap to jump');
    await page.keyboard.press('Escape');
    await check('pause', 'Paused');
    await press('Resume');
    await check('countdown', '3');
    await phone.advanceFrames(COUNTDOWN_FRAMES);
    await runOut(phone);
    await check('results', 'Assisted: 95% speed, no holding');
    await check('results with advice', 'Practise');
    const link = hashIn(await copiedBy(phone, () => press('Share')));
    await check('share', 'Your name');
    await press('Back');
    await phone.look();
    await press('Menu');

    await press('Stages');
    await check('stages', 'Old Town');
    await press('Back');
    await press('Daily');
    await check('daily', 'The same course for everyone');
    await press('Back');
    await press('Journal');
    await check('room', 'Velvet cushion');
    await press('Looks');
    await check('looks', 'Cream');
    await press('Back to the room');
    for (const [tab, shows] of Object.entries({
      Missions: 'Run 150 m',
      Figures: 'Runs',
      Save: 'Export save',
    })) {
      await press(tab);
      await check(tab, shows);
    }
    await press('Back');
    await press('Editor');
    await check('levels', 'New level');
    await press('New level');
    await check('editor', 'Fair');
    await press('Details');
    await check('details', 'Done');
    await press('Done');
    await press('Share');
    await check('level to share', 'Save file');
    const levelLink = await page.getByRole('textbox').inputValue();
    await page.evaluate((hash) => (location.hash = hash), levelLink.slice(levelLink.indexOf('#')));
    await check('shared level', 'Keep and edit');
    await press('Back');
    for (const [cut, shows] of [
      [0, 'Watch'],
      [3, 'Tangled link'],
    ] as const) {
      await page.evaluate(
        (hash) => (location.hash = hash),
        link.slice(link.indexOf('#'), link.length - cut),
      );
      await check(shows, shows);
      await press('Back');
    }
    expect(await phone.screen()).toBe('title');
    expect(findings).toEqual([]);
  });
});
