// Storage that can be made to fail, and a game whose every output is a mock.

import { setImmediate as settled } from 'node:timers/promises';
import type { Sound } from '../../src/app/audio/sound';
import type { Host, TextStorage } from '../../src/app/host/host';
import type { Sharing } from '../../src/app/host/sharing';
import { endlessMode } from '../../src/app/modes/endless/endless-mode';
import { Session, type Routes } from '../../src/app/play/session';
import { routesFor } from '../../src/app/routes';
import { Shell } from '../../src/app/shell/shell';
import type { Display } from '../../src/app/ui/display';
import type { Scene } from '../../src/app/view/scene';
import type { Task } from '../../src/app/workers/answer';
import type { Ask } from '../../src/app/workers/ask';
import { openFile } from '../../src/app/workers/open-file';
import { openLink } from '../../src/app/workers/open-link';
import { review } from '../../src/app/workers/review';
import { advise } from '../../src/core/coach/advise';
import type { Settings } from '../../src/core/progress/settings';
import type { Recording } from '../../src/core/replay/recording';
import { MS_PER_TICK } from '../../src/core/rules/units';
import { RULESET_1 } from '../../src/core/rulesets/v1';
import { Jump } from '../../src/core/sim/input';
import { PressPlayer, type Press } from '../../src/core/sim/presses';
import { readScreen } from './menus';

/** Whether a late part fails to load. */
export const network = { isDown: false };

jest.mock('../../src/app/host/timeout', () => ({
  withTimeout: (part: Promise<unknown>) =>
    network.isDown ? Promise.reject(new Error('Offline')) : part,
}));
// These need a page.
jest.mock('../../src/app/ui/sitting-cat', () => ({ SittingCat: () => null }));
jest.mock('../../src/app/modes/daily/twist-picture', () => ({ TwistPicture: () => null }));
jest.mock('../../src/app/editor/board/art', () => ({
  Art: class {
    prepare = (district: string) => district;
  },
}));
jest.mock('../../src/app/editor/board/board', () => ({ Board: () => null }));
jest.mock('../../src/app/journal/install-offer', () => ({ InstallOffer: () => null }));

export const NOW = Date.parse('2027-03-01T12:00:00Z');

/** A little more than it takes. */
export const COUNTDOWN_FRAMES = 75;
const RESULTS_FRAMES = 22;

export class FakeStorage implements TextStorage {
  readonly items = new Map<string, string>();
  isBlocked = false;
  isFull = false;

  read(key: string) {
    if (this.isBlocked) throw new Error('Blocked');
    return this.items.get(key) ?? null;
  }

  write(key: string, text: string) {
    if (this.isBlocked || this.isFull) throw new Error('Not written');
    this.items.set(key, text);
  }
}

/** An object whose every method is a mock. */
function mockOf<Port extends object>() {
  const methods: Record<string | symbol, jest.Mock> = {};
  return new Proxy(methods, {
    get: (_, name) => (name in methods ? methods[name] : (methods[name] = jest.fn())),
  }) as jest.Mocked<Port>;
}

/** Answers a moment later, as a worker does. */
function onThisThread<Subject, Answer>(task: Task<Subject, Answer>, onCancel?: () => void) {
  const ask: Ask<Subject, Answer> = (subject, onProgress) => {
    let isCancelled = false;
    const tell = (soFar: Answer) => onProgress?.(soFar);
    return {
      answer: Promise.resolve().then(() => (isCancelled ? null : task(subject, tell))),
      cancel() {
        isCancelled = true;
        onCancel?.();
      },
    };
  };
  return jest.fn(ask);
}

/** The title's course is always that of this seed. */
export function onSeed(seed: number, ruleset = RULESET_1) {
  return () => endlessMode({ kind: 'endless', seed, metres: null }, ruleset);
}

let lastRandom = 1000;

export function fakeGame(
  homeMode: Routes['homeMode'] = onSeed(1),
  storage = new FakeStorage(),
  link?: string,
) {
  const [scene, display, sound] = [mockOf<Scene>(), mockOf<Display>(), mockOf<Sound>()];
  const sharing = Object.assign(mockOf<Sharing>(), { address: 'https://cat.example/' });
  let uptime = 0;
  const clock = { now: NOW, hoursEast: 0 };
  const host = Object.assign(mockOf<Host>(), {
    storage,
    sharing,
    now: () => clock.now,
    uptime: () => uptime,
    timeZoneOffset: () => -60 * clock.hoursEast,
    randomSeed: () => ++lastRandom,
  });
  const cancelCoach = jest.fn();
  const workers = {
    coach: onThisThread((recording: Recording) => advise(recording), cancelCoach),
    openLink: onThisThread(openLink),
    review: onThisThread(review),
    openFile: onThisThread(openFile),
  };
  const shell = new Shell(display, host);
  const session = new Session({ shell, host, workers, scene, display, sound }, routesFor(homeMode));
  session.begin(link);
  session.frame(uptime);

  function frames(count: number) {
    for (let frame = 0; frame < count; frame++) session.frame((uptime += MS_PER_TICK));
  }

  /** Leaves the run alone until its results take input. */
  function runOut() {
    for (let frame = 0; shell.top.name !== 'over'; frame++) {
      if (frame === 3600) throw new Error(`The run never ended: the screen is ${shell.top.name}.`);
      frames(1);
    }
    frames(RESULTS_FRAMES);
  }

  /** Presses a button of the screen, by its label or the start of it, and waits for late parts. */
  async function choose(label: string) {
    const { buttons } = readScreen(shell.top);
    const name = buttons.has(label)
      ? label
      : [...buttons.keys()].find((name) => name.startsWith(label));
    if (!name) throw new Error(`No "${label}" among ${[...buttons.keys()].join(', ')}.`);
    buttons.get(name)!();
    await settled();
  }

  /** Plays presses from the present tick, up to a tick or to results that take input. */
  function play(presses: Iterable<Press>, untilTick = Infinity) {
    const player = new PressPlayer(presses);
    const { state } = session.current.run;
    while (session.isPlaying && state.tick < untilTick) {
      const jump = player.jumpAt(state.tick);
      if (jump === Jump.Pressed) session.jumpDown(1);
      if (jump === Jump.Released) session.jumpUp(1);
      frames(1);
    }
    if (!session.isPlaying) runOut();
    return state;
  }

  return {
    ...{ session, shell, scene, display, sound, host, sharing, workers, storage, clock },
    ...{ cancelCoach, frames, runOut, play, choose },
    screen: () => shell.top.name,
    text: () => readScreen(shell.top).text,
    buttons: () => [...readScreen(shell.top).buttons.keys()],
    save: () => session.profile.save,
    notices: () => display.notify.mock.calls.map(([notice]) => notice),
    /** The page is hidden or closed. */
    hide: () => host.onInterruption.mock.calls[0]![0](),
    /** The page is told that another tab has stored something. */
    hearOtherTab: () => host.onStorageChange.mock.calls[0]![0](),
    setSettings: (change: Partial<Settings>) =>
      session.profile.update((save) => ({ ...save, settings: { ...save.settings, ...change } })),
    /** The link that the screen offers to send. */
    async sentLink() {
      await choose('Send');
      return (sharing.send as jest.Mock).mock.lastCall[0] as string;
    },
  };
}

export type Game = ReturnType<typeof fakeGame>;
