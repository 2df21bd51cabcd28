// The entry point, against a fake page, a fake AudioContext and a fake engine.

import type { PageSound } from '../../../src/app/audio';

class FakeContext {
  state = 'suspended';
  currentTime = 0;
  /** Like a browser that refuses: the promise never settles. */
  resume = jest.fn(() => new Promise(() => undefined));
  suspend = jest.fn(() => Promise.reject(new Error('closed')));
  close = jest.fn(() => Promise.resolve());

  constructor() {
    contexts.push(this);
  }
}

class FakeEngine {
  follow = jest.fn();
  play = jest.fn();
  close = jest.fn();

  constructor(
    readonly context: FakeContext,
    readonly wishes: object,
  ) {
    engines.push(this);
  }
}

let contexts: FakeContext[];
let engines: FakeEngine[];
let page: EventTarget;
let document: EventTarget & { hidden: boolean };
let now: number;
let sound: PageSound;
const load = jest.fn();

async function send(type: string) {
  page.dispatchEvent(new Event(type));
  await new Promise(setImmediate);
}

function setHidden(hidden: boolean) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

function useEverything() {
  sound.setVolumes(30, 40);
  sound.playMusic('market');
  sound.setMultiplier(5);
  sound.play('jump');
  sound.pauseMusic();
  sound.stopMusic();
}

beforeEach(async () => {
  [contexts, engines, now, page] = [[], [], 0, new EventTarget()];
  document = Object.assign(new EventTarget(), { hidden: false });
  const addEventListener = page.addEventListener.bind(page);
  Object.assign(globalThis, { document, addEventListener, AudioContext: FakeContext });
  Object.defineProperty(globalThis, 'navigator', { value: {}, configurable: true });
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  jest.resetModules();
  load.mockReset().mockReturnValue({ Engine: FakeEngine });
  jest.doMock('../../../src/app/audio/engine', load);
  sound = (await import('../../../src/app/audio')).createSound();
});

test('makes and loads nothing before a gesture, and a touch-down is none', async () => {
  useEverything();
  await send('pointerdown');
  await send('touchstart');
  expect(contexts).toEqual([]);
  expect(load).not.toHaveBeenCalled();
});

test('a context made ahead stays suspended until a gesture takes it', async () => {
  sound.warmUp();
  useEverything();
  setHidden(false);
  const context = contexts[0]!;
  expect(context.suspend).toHaveBeenCalled();
  expect(context.resume).not.toHaveBeenCalled();
  expect(load).not.toHaveBeenCalled();
  now = 60_000;
  await send('click');
  sound.warmUp();
  expect(contexts).toHaveLength(1);
  expect(context.suspend).toHaveBeenCalledTimes(1);
  expect(context.resume).toHaveBeenCalled();
  expect(engines[0]!.context).toBe(context);
});

test.each(['pointerup', 'touchend', 'click', 'keydown'])(
  '%s starts what was asked for, without waiting for the context',
  async (gesture) => {
    sound.setVolumes(30, 40);
    sound.playMusic('market');
    sound.setMultiplier(5);
    await send(gesture);
    const wishes = { tune: 'market', isPlaying: true, multiplier: 5, music: 30, effects: 40 };
    expect(engines[0]!.wishes).toEqual(wishes);
    expect(engines[0]!.follow).toHaveBeenCalledWith(false);
  },
);

test('a run started by a gamepad unlocks, where the browser counts that as a gesture', () => {
  Object.assign(navigator, { userActivation: { isActive: true } });
  sound.playMusic('harbour');
  expect(contexts).toHaveLength(1);
});

test('the several events of one tap make one context and one engine', async () => {
  await Promise.all(['pointerup', 'touchend', 'click'].map(send));
  expect([contexts.length, engines.length]).toEqual([1, 1]);
});

test('resumes on any later gesture, but only when the context is not running', async () => {
  await send('click');
  const context = contexts[0]!;
  context.state = 'running';
  await send('click');
  expect(context.resume).toHaveBeenCalledTimes(1);
  context.state = 'interrupted';
  await send('click');
  expect(context.resume).toHaveBeenCalledTimes(2);
});

test('drops effects until the context runs', async () => {
  await send('click');
  sound.play('jump');
  contexts[0]!.state = 'running';
  sound.play('graze', 3);
  expect(engines[0]!.play.mock.calls).toEqual([['graze', 3]]);
});

test('rebuilds a context whose clock stands still, and keeps one whose clock moves', async () => {
  sound.playMusic('heights');
  await send('click');
  Object.assign(contexts[0]!, { state: 'running', currentTime: 4 });
  now = 5000;
  await send('click');
  expect(contexts).toHaveLength(1);
  now = 7000;
  await send('click');
  expect(contexts[0]!.close).toHaveBeenCalled();
  expect(engines[0]!.close).toHaveBeenCalled();
  expect(engines[1]!.context).toBe(contexts[1]);
  expect(engines[1]!.wishes).toMatchObject({ tune: 'heights', isPlaying: true });
});

test('is suspended while hidden, which is not taken for a dead clock', async () => {
  await send('click');
  setHidden(true);
  expect(contexts[0]!.suspend).toHaveBeenCalled();
  expect(engines[0]!.follow).toHaveBeenLastCalledWith(true);
  now = 60_000;
  setHidden(false);
  expect(contexts[0]!.resume).toHaveBeenCalledTimes(2);
  expect(engines[0]!.follow).toHaveBeenLastCalledWith(false);
  await send('click');
  expect(contexts).toHaveLength(1);
});

function fail(): never {
  throw new Error('No audio.');
}

test.each([
  ['is missing', undefined],
  ['throws', fail],
])('plays on in silence when AudioContext %s, and tries again', async (_, AudioContext) => {
  Object.assign(globalThis, { AudioContext });
  sound.warmUp();
  await send('click');
  expect(useEverything).not.toThrow();
  expect(load).not.toHaveBeenCalled();
  Object.assign(globalThis, { AudioContext: FakeContext });
  await send('click');
  expect(engines).toHaveLength(1);
});

test('plays on in silence when the engine fails to load, and tries again', async () => {
  load.mockImplementationOnce(fail);
  await send('click');
  expect(useEverything).not.toThrow();
  expect(engines).toHaveLength(0);
  await send('click');
  expect([contexts.length, engines.length]).toEqual([1, 1]);
});

test('nothing that the engine throws reaches the game', async () => {
  await send('click');
  contexts[0]!.state = 'running';
  engines[0]!.play.mockImplementation(fail);
  engines[0]!.follow.mockImplementation(fail);
  expect(useEverything).not.toThrow();
  expect(engines[0]!.play).toHaveBeenCalled();
});
