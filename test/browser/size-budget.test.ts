// What a new player downloads before the first run, counted from what the page really fetches.

import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { WWW } from './support/build';
import { usePhones } from './support/use-phones';

/** Only a guard against growth. The target is 130 kB, which docs/performance.md reports as missed. */
const CEILING_BYTES = 175_000;
const FRAMES_INTO_THE_RUN = 60;

const open = usePhones();

test('the first run needs at most 175 kB, gzipped', async () => {
  const files = new Set<string>();
  const phone = await open({
    query: 'autoplay&seed=1&rules=2',
    manualClock: true,
    beforeLoad: async (page) =>
      page.context().on('request', (request) => {
        const { protocol, pathname } = new URL(request.url());
        if (protocol === 'http:') files.add(pathname === '/' ? '/index.html' : pathname);
      }),
  });
  await phone.page.waitForLoadState('networkidle');
  await phone.advanceFrames(FRAMES_INTO_THE_RUN);

  // A page that stopped short of its script or its atlas would be small for the wrong reason.
  expect([...files].map(extname)).toEqual(expect.arrayContaining(['.html', '.js', '.png']));

  const sizes = [...files].map((file) => gzipSync(readFileSync(join(WWW, file))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  const lines = [...files].map((file, index) => `${String(sizes[index]).padStart(7)} ${file}\n`);
  process.stdout.write(`${lines.join('')}${String(total).padStart(7)} gzipped bytes in all\n`);
  expect(total).toBeLessThanOrEqual(CEILING_BYTES);
});
