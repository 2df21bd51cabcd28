// Questions to a worker: answered, replaced, cancelled and failed.

import { askerOf, remembering } from '../../../src/app/workers/ask';

function fakeThread() {
  const workers: Worker[] = [];
  const ask = askerOf<string, string>('topic', () => {
    workers.push({ postMessage: jest.fn(), terminate: jest.fn() } as unknown as Worker);
    return workers.at(-1)!;
  });
  const reply = (answer: string, isLast: boolean) =>
    workers.at(-1)!.onmessage!({ data: { answer, isLast } } as MessageEvent);
  return { ask, workers, reply };
}

test('progress comes before the answer, and an idle worker is used again', async () => {
  const { ask, workers, reply } = fakeThread();
  const onProgress = jest.fn();
  const first = ask('a', onProgress);
  reply('so far', false);
  reply('done', true);
  expect(await first.answer).toBe('done');
  expect(onProgress.mock.calls).toEqual([['so far']]);

  ask('b');
  first.cancel();
  expect(workers).toHaveLength(1);
  expect(workers[0]!.postMessage).toHaveBeenLastCalledWith({ topic: 'topic', subject: 'b' });
  expect(workers[0]!.terminate).not.toHaveBeenCalled();
});

test('a new question ends the worker that is busy with the last', async () => {
  const { ask, workers, reply } = fakeThread();
  const [first, second] = [ask('a'), ask('b')];
  reply('for b', true);
  expect([await first.answer, await second.answer]).toEqual([null, 'for b']);
  expect(workers[0]!.terminate).toHaveBeenCalled();
});

test('a worker that fails gives no answer, and is replaced', async () => {
  const { ask, workers } = fakeThread();
  const { answer } = ask('a');
  workers[0]!.onerror!({} as ErrorEvent);
  expect(await answer).toBeNull();
  ask('b');
  expect(workers).toHaveLength(2);
});

test('a worker that cannot be started gives no answer', async () => {
  const ask = askerOf('topic', () => {
    throw new Error('Forbidden');
  });
  expect(await ask('a').answer).toBeNull();
});

test('what a cancelled question had learned goes with the next', () => {
  const asked: unknown[] = [];
  const ask = remembering<string, string>((subject, onProgress) => {
    asked.push(subject);
    onProgress?.({ content: 'so far', memory: `of ${subject.content}` });
    onProgress?.({ content: 'nothing new' });
    return { answer: Promise.resolve(null), cancel: () => undefined };
  });
  const onProgress = jest.fn();
  ask('a', onProgress).cancel();
  ask('b');
  expect(asked).toEqual([{ content: 'a' }, { content: 'b', memory: 'of a' }]);
  expect(onProgress.mock.calls).toEqual([['so far'], ['nothing new']]);
});
