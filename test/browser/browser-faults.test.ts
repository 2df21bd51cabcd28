// What a browser does to a page: recolours it, translates it, frames it, and refuses it things.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { PRIVACY_POLICY } from '../../src/app/settings/privacy-policy';
import { WWW } from './support/build';
import { choose, layoutFaults, translate } from './support/layout';
import { HASTY_HZ, type Phone } from './support/phone';
import { runOut, useGames } from './support/playing';
import { useSites } from './support/site';
import { usePhones } from './support/use-phones';

const open = useGames();
const SMALL = { size: 'small', context: { reducedMotion: 'reduce' } } as const;

test('neither a dark theme nor forced colours change the main button', async () => {
  const phone = await open(SMALL);
  const { page, cdp } = phone;
  const label = page.getByText('Run', { exact: true });
  async function mainColours() {
    const { data } = PNG.sync.read(await label.screenshot());
    const counts = new Map<string, number>();
    for (let at = 0; at < data.length; at += 4) {
      const colour = data.toString('hex', at, at + 3);
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    const byCount = [...counts].sort(([, one], [, other]) => other - one);
    return byCount.slice(0, 2).map(([colour]) => colour);
  }
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  // Where the system itself is light, Chromium darkens even a page that declines.
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await mainColours()).toEqual(['5ee6d0', '120f24']);
  }
  await page.emulateMedia({ forcedColors: 'active' });
  await page.locator('.high-contrast').waitFor();
  expect(await mainColours()).toEqual(['5ee6d0', '000000']);
});

test('under translation the figures stay live, and new words are translated', async () => {
  const phone = await open(SMALL);
  await translate(phone);
  expect(await layoutFaults(phone)).toEqual([]);
  await choose(phone, 'Seettiings');
  await phone.page.getByRole('slider', { name: 'Muusiic' }).fill('35');
  await phone.page.getByRole('switch', { name: 'Haaptiics' }).uncheck();
  expect(await phone.text()).toMatch(/Muusiic 35% .* Haaptiics Off /);
  await choose(phone, 'Jump key: W');
  expect(await phone.text()).toContain('Preess aa keey');
  await phone.page.keyboard.press('j');
  expect(await phone.text()).toMatch(/Priivaacy Juump: Spaacee, ↑, J. Baack$/);
  expect(await layoutFaults(phone)).toEqual([]);

  await choose(phone, 'Baack');
  await choose(phone, 'Ruun');
  for (const tick of [30, 90]) {
    const { score } = await phone.advanceToTick(tick);
    expect(await phone.page.locator('.score').innerText()).toBe(`${score}`);
  }
  await runOut(phone);
  expect(await layoutFaults(phone)).toEqual([]);
});

describe('in a frame', () => {
  const openPage = usePhones();
  const newSite = useSites();

  test('a press takes the keys from the page around it, and a run is shared as a code', async () => {
    const { root } = newSite('game');
    writeFileSync(
      join(root, 'index.html'),
      `<link rel="icon" href="data:,"><input><br>
       <iframe src="game/?debug&seed=1" width="400" height="600"></iframe><p style="height: 300vh">`,
    );
    const { page } = await openPage({
      size: 'desktop',
      folder: root,
      manualClock: true,
      isSilent: true,
    });
    const frame = page.frames()[1]!;
    await frame.locator('.prompt').waitFor();
    await page.locator('input').click();
    await frame.getByRole('button', { name: 'Run' }).click();
    await frame.evaluate('frameClock.advance(5, 60)');
    for (const key of ['ArrowDown', 'End', 'Space']) await page.keyboard.press(key);
    await frame.evaluate('frameClock.advance(2, 60)');
    expect(await frame.evaluate('whisker.state.hero.state')).toBe('jump');

    await frame.evaluate(`frameClock.advance(${10 * HASTY_HZ}, ${HASTY_HZ})`);
    await frame.evaluate('void (navigator.clipboard.writeText = () => Promise.reject())');
    await frame.getByRole('button', { name: 'Share' }).click();
    expect(await frame.getByRole('textbox', { name: 'Message' }).inputValue()).toMatch(
      /\nrun=\w+$/,
    );
    expect(await page.evaluate('scrollY')).toBe(0);
  });
});

test('a refusal to send or to copy is said, with a way on, and a cancel is not', async () => {
  const phone = await open({
    ...SMALL,
    initScript: `navigator.share = () => Promise.reject(window.refusal ?? new Error());
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))`,
  });
  const { page } = phone;
  await phone.tap();
  await runOut(phone);
  await choose(phone, 'Share');
  const report = page.locator('.copy-report');
  const WAY_ON = 'That could not be sent. Copy it instead.';
  for (const [message, name, said] of [
    ['Permission denied', 'NotAllowedError', WAY_ON],
    ['Share canceled', 'AbortError', ''],
    ['Share failed', 'AbortError', WAY_ON],
  ]) {
    await page.evaluate(`void (refusal = new DOMException('${message}', '${name}'))`);
    await choose(phone, 'Send');
    expect(await report.innerText()).toBe(said);
  }
  await choose(phone, 'Copy');
  expect(await report.innerText()).toContain('Not copied. The message is selected');
  expect(await page.evaluate('String(getSelection())')).toMatch(/By a Whisker.*\nhttp.*#run=/s);
});

/** In a second at 120 Hz. */
function framesDrawn({ page }: Phone): Promise<number> {
  return page.evaluate(`(async () => {
    const context = document.querySelector('canvas').getContext('2d');
    const moments = new Set();
    context.drawImage = () => moments.add(performance.now());
    await frameClock.advance(120, 120);
    delete context.drawImage;
    return moments.size;
  })()`);
}

test('a title and results that are left alone draw 30 frames a second, and a run all', async () => {
  const phone = await open(SMALL);
  const leaveAlone = () => phone.advanceFrames(6, 1);
  await leaveAlone();
  expect(await framesDrawn(phone)).toBe(30);
  await phone.tap();
  expect(await framesDrawn(phone)).toBe(120);
  await runOut(phone);
  await leaveAlone();
  expect(await framesDrawn(phone)).toBe(30);
});

test('a notice leaves once it could have been read, which is not during a run', async () => {
  const phone = await open({ ...SMALL, query: 'autoplay&seed=1&level=none-such' });
  const isShown = async () => (await phone.text()).includes('There is no level of that name.');
  const wait = (seconds: number) => phone.advanceFrames(seconds * HASTY_HZ, HASTY_HZ);
  expect(await isShown()).toBe(true);
  await wait(7);
  expect(await isShown()).toBe(false);
  await choose(phone, 'Pause');
  await wait(5);
  expect(await isShown()).toBe(true);
  await phone.page.getByRole('button', { name: 'Dismiss' }).focus();
  await wait(2);
  expect(await isShown()).toBe(false);
  expect(await phone.page.locator(':focus').innerText()).toBe('Resume');
});

test('the styles have nothing that the oldest supported browsers get wrong', () => {
  const sheets = readdirSync(WWW).filter((name) => name.endsWith('.css'));
  const styles = sheets.map((name) => readFileSync(join(WWW, name), 'utf8')).join('');
  expect(styles).toContain('align-items:flex-end');
  expect(styles.match(/\bround\(|(align|justify)-\w+:(start|end)/g)).toBeNull();
});

test('the privacy policy is also a page with no script', () => {
  const page = readFileSync(join(WWW, 'privacy.html'), 'utf8');
  for (const paragraph of PRIVACY_POLICY) expect(page).toContain(paragraph);
  expect(page).not.toContain('<script');
});
