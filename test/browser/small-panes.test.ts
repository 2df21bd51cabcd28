// Every screen in small and odd panes, with a notice and without, and with text that a browser enlarges.

import { cellOf } from '../../src/core/editing/brushes';
import { readSketch } from '../../src/core/level/read-sketch';
import { symbolAt } from '../../src/core/level/sketch';
import { sweep } from '../support/sweep';
import { boardOf, drafts } from './support/editing';
import { choose, layoutFaults, PLAYED_BEFORE, tour } from './support/layout';
import type { Phone, PhoneOptions } from './support/phone';
import { useGames } from './support/playing';

const STILL: PhoneOptions = {
  size: 'small',
  initScript: PLAYED_BEFORE,
  context: { reducedMotion: 'reduce' },
};

/** Resizes one page at each screen, which is far cheaper than a page for each size. */
async function faultsOnTour(phone: Phone, sizes: string, prepare?: () => Promise<void>) {
  const faults: string[] = [];
  await tour(phone, async (screen) => {
    await prepare?.();
    for (const size of sizes.split(' ')) {
      const [width, height] = size.split('x').map(Number) as [number, number];
      await phone.page.setViewportSize({ width, height });
      faults.push(...(await layoutFaults(phone)).map((fault) => `${size} ${screen}: ${fault}`));
    }
  });
  return faults;
}

/** Each text is one tour. The full one has the sizes at which the layouts change. */
const SIZES = {
  sample: ['320x320 568x320'],
  full: ['330x320 360x380 480x320 519x390 520x320 844x390'],
};

describe('in a plain browser', () => {
  const open = useGames();

  sweep(SIZES, (tours) => {
    test.each(tours)('at %s nothing overlaps or is out of reach', async (sizes) => {
      expect(await faultsOnTour(await open(STILL), sizes)).toEqual([]);
    });
  });

  sweep({ ...SIZES, sample: ['320x320'] }, (tours) => {
    test.each(tours)('at %s a notice covers nothing', async (sizes) => {
      // The tour takes less of the page's time than the notice stays for.
      const phone = await open({ ...STILL, query: 'seed=1&level=none-such' });
      const hasNotice = async () => expect(await phone.text()).toContain('no level of that name');
      expect(await faultsOnTour(phone, sizes, hasNotice)).toEqual([]);
    });
  });

  test('text zoom that leaves boxes as they are leaves text so too', async () => {
    const phone = await open(STILL);
    const label = phone.page.getByText('Tap anywhere to run');
    expect(await layoutFaults(phone)).toEqual([]);
    const before = (await label.boundingBox())!;
    await phone.page.evaluate(() => {
      document.documentElement.style.setProperty('text-size-adjust', '200%');
    });
    expect(await layoutFaults(phone)).toEqual([]);
    expect(await label.evaluate((words) => getComputedStyle(words).fontSize)).toBe('30px');
    expect((await label.boundingBox())!.width).toBeCloseTo(before.width, -1);
  });
});

describe('with a minimum font size of 24 px', () => {
  const open = useGames(['--blink-settings=minimumFontSize=24']);

  sweep({ ...SIZES, sample: ['360x740'] }, (tours) => {
    test.each(tours)(
      'at %s every screen is whole, and the editor draws where it is touched',
      async (sizes) => {
        const phone = await open(STILL);
        const label = phone.page.getByText('Tap anywhere to run');
        const fontSize = await label.evaluate((words) => getComputedStyle(words).fontSize);
        expect(parseFloat(fontSize)).toBeGreaterThanOrEqual(24);
        expect(await faultsOnTour(phone, sizes)).toEqual([]);

        await phone.page.setViewportSize({ width: 360, height: 740 });
        await phone.page.reload();
        await choose(phone, 'Editor');
        await choose(phone, 'New level');
        const site = { column: 9, storey: 9 };
        await (await boardOf(phone)).touch(site);
        const [area] = readSketch((await drafts(phone))[0]!.text).areas;
        const above = { ...site, storey: site.storey + 1 };
        expect([site, above].map((at) => symbolAt(area, cellOf(area, at)))).toEqual(['#', '.']);
      },
    );
  });
});
