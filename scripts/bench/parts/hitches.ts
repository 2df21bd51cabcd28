// Whether a slow phone has long frames, through a whole night.

import { setTimeout as sleep } from 'node:timers/promises';
import { droppedFrames, frameWorkMs, type Task } from '../frame-times';
import { part } from '../part';
import { read, slowCpu, visit } from '../visit';

const SETTLING_MS = 2000;
/** Four districts at their longest, and the way in at home. */
const NIGHT_MS = 170_000;
const LONG_MS = 17;
const MARK = 'bench';
const TASK = 'ThreadControllerImpl::RunTask';

/** Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The thread's own CPU time. */
  readonly tdur?: number;
}

/** The page's mark tells which thread is its own, and ties the trace's clock to the page's. */
function tasksIn(trace: Buffer, markMs: number): Task[] {
  const { traceEvents } = JSON.parse(String(trace)) as { traceEvents: TraceEvent[] };
  const mark = traceEvents.find(({ name }) => name === MARK);
  const tasks = traceEvents
    .filter(({ name, pid, tid }) => name === TASK && pid === mark?.pid && tid === mark.tid)
    .map(({ ts, dur = 0, tdur = 0 }) => ({
      endMs: markMs + (ts + dur - (mark?.ts ?? 0)) / 1000,
      cpuMs: tdur / 1000,
    }));
  if (tasks.length === 0) throw new Error("The browser's trace holds none of the page's tasks.");
  return tasks;
}

export const hitches = part({
  summary: 'A whole night with its set pieces, with a 4x slower CPU',
  figures: {
    longest: { label: "longest frame's CPU", unit: 'ms', target: { atMost: LONG_MS } },
    usual: { label: "median frame's CPU", unit: 'ms' },
    long: { label: `frames over ${LONG_MS} ms`, unit: '%' },
    dropped: { label: 'dropped frames', unit: '' },
  },
  measure: (browser, game) =>
    visit(browser, game, {}, async ({ phone, start }) => {
      await browser.startTracing(phone.page, { categories: ['toplevel', 'blink.user_timing'] });
      await read(phone, 'Number((watcher.notesBeginnings = true))');
      await slowCpu(phone.cdp);
      await sleep(SETTLING_MS);
      const touchMs = await read(phone, `performance.mark('${MARK}').startTime`);
      await start();
      await sleep(NIGHT_MS);
      const endMs = await read(phone, 'performance.now()');
      const tasks = tasksIn(await browser.stopTracing(), touchMs);
      const all = await phone.page.evaluate(() =>
        Array.from(watcher.dueMs, (dueMs, at) => ({ dueMs, begunMs: watcher.begunMs[at] ?? 0 })),
      );
      // The frame before the touch is taken in, so that a stall at the very start is seen.
      const indexAt = (ms: number): number => all.findIndex(({ begunMs }) => begunMs > ms);
      const frames = all.slice(indexAt(touchMs) - 1, indexAt(endMs));
      const work = frameWorkMs(frames, tasks).sort((a, b) => a - b);
      return {
        longest: work.at(-1),
        usual: work[work.length >> 1],
        long: (100 * work.filter((ms) => ms > LONG_MS).length) / work.length,
        dropped: droppedFrames(frames),
      };
    }),
});
