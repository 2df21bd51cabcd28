// What one frame of play costs. Each figure has a stretch of its own, so that none spoils another.

import type { Phone } from '../../../test/browser/support/phone';
import { part, type Part } from '../part';
import { allocationDuring, read, visit } from '../visit';

const SECONDS = { warming: 3, timing: 8, sampling: 8 / 3, counting: 8 / 6 };
/** A game that asks for fewer of the frames than this has stopped, and its figures mean nothing. */
const LEAST_BUSY_SHARE = 0.8;

type Counters = Record<'taskMs' | 'scriptMs' | 'frames' | 'wantedFrames' | 'draws', number>;

async function readCounters(phone: Phone): Promise<Counters> {
  const { metrics } = await phone.cdp.send('Performance.getMetrics');
  const ms = (metric: string): number =>
    (metrics.find(({ name }) => name === metric)?.value ?? NaN) * 1000;
  return {
    taskMs: ms('TaskDuration'),
    scriptMs: ms('ScriptDuration'),
    frames: await read(phone, 'watcher.frames'),
    wantedFrames: await read(phone, 'watcher.wantedFrames'),
    draws: await read(phone, 'watcher.draws'),
  };
}

/** Gives how much any counter rose for each frame. */
async function ratesDuring(
  phone: Phone,
  work: () => Promise<void>,
): Promise<(counter: keyof Counters) => number> {
  const before = await readCounters(phone);
  await work();
  const after = await readCounters(phone);
  return (counter) => (after[counter] - before[counter]) / (after.frames - before.frames);
}

export function frameCost(size: 'upright' | 'sideways'): Part {
  return part({
    summary: `A frame of play on a phone held ${size}`,
    suitsAnyGame: true,
    figures: {
      mainThread: { label: 'main thread per frame', unit: 'ms', target: { atMostTimesPeer: 1.2 } },
      script: { label: 'of which script', unit: 'ms' },
      allocation: { label: 'allocation per frame', unit: 'B' },
      drawCalls: { label: 'draw calls per frame', unit: '', target: { atMost: 120 } },
      busy: { label: 'frames that the game asked for', unit: '%' },
    },
    measure: (browser, game) =>
      visit(browser, game, { size }, async ({ phone, play, start }) => {
        // The thread's own CPU time, which other programs disturb less than the clock.
        await phone.cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
        await start();
        await play(SECONDS.warming);
        const timed = await ratesDuring(phone, () => play(SECONDS.timing));
        if (timed('wantedFrames') < LEAST_BUSY_SHARE) {
          throw new Error(`${game.folder} stood still for most frames. See --key and --tap.`);
        }
        const allocation = await allocationDuring(phone, () => play(SECONDS.sampling));
        await phone.page.evaluate(() => watcher.countDraws());
        const counted = await ratesDuring(phone, () => play(SECONDS.counting));
        return {
          mainThread: timed('taskMs'),
          script: timed('scriptMs'),
          allocation,
          drawCalls: counted('draws'),
          busy: timed('wantedFrames') * 100,
        };
      }),
  });
}
