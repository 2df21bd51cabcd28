// Asks the coach, which thinks in a worker so that the page never waits for it.

import type { Advice } from '../../core/coach/advise';
import type { Recording } from '../../core/replay/recording';

export interface Question {
  /** Never rejects. Null if there is no advice, if anything fails, or once it is cancelled. */
  readonly answer: Promise<Advice | null>;
  cancel(): void;
}

type Reply = (advice: Advice | null) => void;

let worker: Worker | null = null;
/** The worker answers in order. A cancelled question keeps its place, and its answer is lost. */
const waiting: Reply[] = [];

export function askCoach(recording: Recording): Question {
  let reply!: Reply;
  const answer = new Promise<Advice | null>((resolve) => (reply = resolve));
  waiting.push(reply);
  try {
    (worker ??= startWorker()).postMessage(recording);
  } catch {
    giveUp();
  }
  return { answer, cancel: () => reply(null) };
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Advice | null>) => waiting.shift()?.(data);
  started.onerror = started.onmessageerror = giveUp;
  return started;
}

/** The next question starts a new worker. */
function giveUp(): void {
  if (worker) worker.onmessage = worker.onerror = worker.onmessageerror = null;
  worker?.terminate();
  worker = null;
  for (const reply of waiting.splice(0)) reply(null);
}
