// Puts questions to a worker, so that the page never waits for the answers.

import type { Remembering, Reply, Request } from './answer';

export interface Question<Answer> {
  /** Never rejects. Null if the worker fails, or once the question is cancelled. */
  readonly answer: Promise<Answer | null>;
  cancel(): void;
}

/** @param onProgress Told of each answer that the worker gives on the way to its last. */
export type Ask<Subject, Answer> = (
  subject: Subject,
  onProgress?: (soFar: Answer) => void,
) => Question<Answer>;

/** One question is open at a time: a new one cancels the last. */
export function askerOf<Subject, Answer>(
  topic: string,
  startWorker: () => Worker,
): Ask<Subject, Answer> {
  let idle: Worker | undefined;
  let cancelOpen: (() => void) | undefined;

  return (subject, onProgress) => {
    cancelOpen?.();
    let busy: Worker | undefined;
    let resolve!: (answer: Answer | null) => void;
    const answer = new Promise<Answer | null>((settle) => (resolve = settle));

    function release(): Worker | undefined {
      const worker = busy;
      busy = undefined;
      if (worker) worker.onmessage = worker.onerror = worker.onmessageerror = null;
      return worker;
    }
    // A busy worker reads no message, so it can only be ended.
    const cancel = (cancelOpen = (): void => {
      release()?.terminate();
      resolve(null);
    });

    try {
      busy = idle ?? startWorker();
      idle = undefined;
      busy.onerror = busy.onmessageerror = cancel;
      busy.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
        if (!data.isLast) return onProgress?.(data.answer);
        idle = release();
        resolve(data.answer);
      };
      busy.postMessage({ topic, subject } satisfies Request);
    } catch {
      cancel();
    }
    return { answer, cancel };
  };
}

/** Keeps a task's memory on the page, since a cancelled question takes its worker with it. */
export function remembering<Subject, Answer>(
  ask: Ask<Remembering<Subject>, Remembering<Answer>>,
): Ask<Subject, Answer> {
  let memory: string | undefined;
  const open = (reply: Remembering<Answer>): Answer => {
    memory = reply.memory ?? memory;
    return reply.content;
  };
  return (content, onProgress) => {
    const question = ask({ content, memory }, (soFar) => {
      const answer = open(soFar);
      onProgress?.(answer);
    });
    return { ...question, answer: question.answer.then((last) => last && open(last)) };
  };
}
