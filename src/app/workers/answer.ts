// A worker's side of `askerOf`.

export interface Reply<Answer> {
  readonly answer: Answer;
  readonly isLast: boolean;
}

export type Task<Subject, Answer> = (
  subject: Subject,
  tellProgress: (soFar: Answer) => void,
) => Answer;

/** A subject or an answer, with what the task has learned, if that is news. */
export interface Remembering<Content> {
  readonly content: Content;
  readonly memory?: string;
}

export interface Request {
  readonly topic: string;
  readonly subject: unknown;
}

/** @param tasks By topic. */
export function answerWith(tasks: Record<string, Task<never, unknown>>): void {
  const reply = (message: Reply<unknown>): void => self.postMessage(message);
  self.onmessage = ({ data: { topic, subject } }: MessageEvent<Request>) => {
    const task = tasks[topic] as Task<unknown, unknown>;
    const answer = task(subject, (soFar) => reply({ answer: soFar, isLast: false }));
    reply({ answer, isLast: true });
  };
}
