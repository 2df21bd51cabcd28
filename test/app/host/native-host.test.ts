// The app's host, between the real session and a fake bridge.

// First, since it replaces parts of the app that the others import.
import { fakeGame } from '../fakes';
import { setImmediate as settled } from 'node:timers/promises';
import { COPY_KEY, DAMAGED_KEY, SAVE_KEY, SaveStore } from '../../../src/app/profile/save-store';
import { Shell } from '../../../src/app/shell/shell';
import { NEW_SAVE, writeSave } from '../../../src/core/progress/save';
import { installBridge } from '../../support/fake-bridge';

interface Launch {
  platform?: 'android' | 'ios';
  stored?: Record<string, string>;
  failures?: Record<string, string>;
  isLoading?: boolean;
  url?: string;
}

async function launch({
  platform = 'android',
  stored,
  failures = {},
  isLoading,
  url,
}: Launch = {}) {
  const bridge = Object.assign(installBridge(platform, stored, url), { failures });
  // Core reads the bridge as it is imported.
  jest.resetModules();
  const { createNativeHost } = await import('../../../src/app/host/native/native-host');
  const game = fakeGame();
  // The host copies the methods, so this one must exist by then.
  game.sharing.copy.mockResolvedValue(true);
  const [notify, openLink] = [jest.fn(), jest.fn()];
  const { back } = isLoading ? new Shell(game.display, game.host) : game.shell;
  const host = await createNativeHost(game.host, { notify, back, openLink }, '');
  await settled();
  async function emit(event: string, data?: object) {
    bridge.emit(event, data);
    await settled();
  }
  return { ...game, bridge, host, notify, openLink, emit };
}

describe('saves', () => {
  test('what Preferences holds can be read at once', async () => {
    const { host } = await launch({ stored: { a: '1' } });
    expect([host.storage.read('a'), host.storage.read('b')]).toEqual(['1', null]);
  });

  test('writes arrive in order, and the last one wins', async () => {
    const { host, bridge } = await launch();
    for (const [key, text] of ['a1', 'b1', 'a2', 'b2']) host.storage.write(key!, text!);
    expect(host.storage.read('a')).toBe('2');
    await settled();
    const sent = bridge.callsTo('Preferences.set').map(({ key, value }) => `${key}${value}`);
    expect(sent).toEqual(['a1', 'a2', 'b2']);
    expect(bridge.stored).toEqual({ a: '2', b: '2' });
  });

  test.each([
    ['resume', undefined],
    ['pause', undefined],
    ['appStateChange', { isActive: true }],
  ])('a failed write is told once, and made good on %s', async (event, data) => {
    const { host, bridge, notify, emit } = await launch({
      failures: { 'Preferences.set': 'Full' },
    });
    for (const key of ['a', 'b']) {
      host.storage.write(key, '1');
      await settled();
    }
    expect(notify.mock.calls).toEqual([[expect.stringContaining('could not be saved')]]);
    bridge.failures = {};
    await emit(event, data);
    expect(bridge.stored).toEqual({ a: '1', b: '1' });
  });

  test('a damaged save is not replaced until it has been set aside', async () => {
    const { host, bridge, notify, emit } = await launch({
      stored: { [SAVE_KEY]: '{"cut' },
      failures: { 'Preferences.set': 'Full' },
    });
    new SaveStore(host.storage, notify).update((save) => save);
    await settled();
    expect(bridge.callsTo('Preferences.set').map(({ key }) => key)).toEqual([DAMAGED_KEY]);
    bridge.failures = {};
    await emit('resume');
    const fresh = writeSave(NEW_SAVE);
    expect(bridge.stored).toEqual({ [DAMAGED_KEY]: '{"cut', [SAVE_KEY]: fresh, [COPY_KEY]: fresh });
  });

  test('a save that could not be read is told of, and never written over', async () => {
    const { host, bridge, notify } = await launch({
      stored: { [SAVE_KEY]: 'precious' },
      failures: { 'Preferences.get': 'Locked' },
    });
    new SaveStore(host.storage, notify).update((save) => save);
    await settled();
    expect(notify).toHaveBeenCalledWith(expect.stringContaining('Storage is blocked'));
    expect(bridge.stored).toEqual({ [SAVE_KEY]: 'precious' });
  });
});

describe('the back button', () => {
  test('pauses, climbs the menus, and only then minimises', async () => {
    const { session, bridge, emit } = await launch();
    const back = async () => {
      await emit('backButton');
      return [session.shell.top.name, bridge.callsTo('App.minimizeApp').length];
    };
    session.setOff();
    expect(await back()).toEqual(['pause', 0]);
    session.open('settings');
    await settled();
    expect(session.shell.top.name).toBe('settings');
    expect(await back()).toEqual(['pause', 0]);
    expect(await back()).toEqual(['title', 0]);
    expect(await back()).toEqual(['title', 1]);
  });

  test('leaves the results for the title', async () => {
    const { session, runOut, emit } = await launch();
    session.setOff();
    runOut();
    await emit('backButton');
    expect(session.shell.top.name).toBe('title');
  });

  test('minimises while the game is loading', async () => {
    const { bridge, emit } = await launch({ isLoading: true });
    await emit('backButton');
    expect(bridge.callsTo('App.minimizeApp')).toHaveLength(1);
  });
});

test.each([
  ['pause', undefined, 1, 0],
  ['appStateChange', { isActive: false }, 1, 0],
  ['resume', undefined, 0, 1],
  ['appStateChange', { isActive: true }, 0, 1],
])('%s %j interrupts %i times and hides the bars %i', async (event, data, pauses, hides) => {
  const { host, bridge, emit } = await launch();
  const listener = jest.fn();
  host.onInterruption(listener);
  await settled();
  await emit(event, data);
  expect(listener).toHaveBeenCalledTimes(pauses);
  expect(bridge.callsTo('SystemBars.hide')).toHaveLength(hides);
});

test.each([
  ['android', 'Haptics.vibrate', [{ duration: 12 }, { duration: 140 }]],
  ['ios', 'Haptics.impact', [{ style: 'LIGHT' }, { style: 'HEAVY' }]],
] as const)('%s uses %s, and a phone without it is no fault', async (platform, method, sent) => {
  const { host, bridge, notify } = await launch({ platform, failures: { [method]: 'None' } });
  host.vibrate(12);
  host.vibrate(140);
  await settled();
  expect(bridge.callsTo(method)).toEqual(sent);
  expect(notify).not.toHaveBeenCalled();
});

describe('the share sheet', () => {
  test('takes a link as an address, and a code or a save as text', async () => {
    const { host, bridge, notify } = await launch();
    expect(await host.sharing.send!('https://cat.example/#run=1')).toBe(true);
    expect(await host.sharing.send!('run=1')).toBe(true);
    host.sharing.download('save.json', '{}');
    await settled();
    expect(bridge.callsTo('Share.share')).toEqual([
      { url: 'https://cat.example/#run=1' },
      { text: 'run=1' },
      { title: 'save.json', text: '{}' },
    ]);
    expect(notify).not.toHaveBeenCalled();
  });

  test.each([
    ['Share canceled', true],
    ["Can't share while sharing is in progress", false],
    ['Error sharing item', false],
  ])('that "%s" needs no word is %s', async (message, isSilent) => {
    const { host } = await launch({ failures: { 'Share.share': message } });
    expect(await host.sharing.send!('run=1')).toBe(isSilent);
  });

  test.each([
    [true, 'so it was copied'],
    [false, 'neither sent nor copied'],
  ])('a save that it refuses goes to the clipboard (%s)', async (canCopy, said) => {
    const { host, sharing, notify } = await launch({ failures: { 'Share.share': 'Error' } });
    sharing.copy.mockResolvedValue(canCopy);
    host.sharing.download('save.json', '{}');
    await settled();
    expect(sharing.copy).toHaveBeenCalledWith('{}');
    expect(notify.mock.calls).toEqual([[expect.stringContaining(said)]]);
  });
});

describe.each(['android', 'ios'] as const)('a link on %s', (platform) => {
  const url = 'https://cat.example/#run=1';

  test('is opened when it launches the app, and when it comes later', async () => {
    const { openLink, emit } = await launch({ platform, url });
    expect(openLink).toHaveBeenLastCalledWith(url);
    openLink.mockClear();
    await emit('appUrlOpen', { url });
    expect(openLink.mock.calls).toEqual([[url]]);
  });

  test('that holds nothing only opens the game', async () => {
    const { openLink, emit } = await launch({ platform, url: 'https://cat.example/' });
    await emit('appUrlOpen', {});
    expect(openLink).not.toHaveBeenCalled();
  });
});
