// Storage that can be made to fail, and a session whose every output is a mock.

import { LevelLibrary } from '../../../src/app/editor/level-library';
import { Concierge } from '../../../src/app/extras/concierge';
import type { Display, Screen } from '../../../src/app/session/display';
import type { Host, TextStorage } from '../../../src/app/session/host';
import { endlessMode, type Mode } from '../../../src/app/session/mode';
import type { Scene } from '../../../src/app/view/scene';
import { Session } from '../../../src/app/session/session';
import type { Sharing } from '../../../src/app/session/sharing';
import type { Sound } from '../../../src/app/audio/sound';
import type { Task } from '../../../src/app/workers/answer';
import { openFile } from '../../../src/app/workers/open-file';
import { openLink } from '../../../src/app/workers/open-link';
import { review } from '../../../src/app/workers/review';
import type { Ask } from '../../../src/app/workers/ask';
import { advise } from '../../../src/core/coach/advise';
import type { Recording } from '../../../src/core/replay/recording';
import { MS_PER_TICK } from '../../../src/core/rules/units';
import { Jump } from '../../../src/core/sim/input';
import { PressPlayer, type Press } from '../../../src/core/sim/presses';

export const NOW = Date.parse('2027-03-01T12:00:00Z');

/** A little more than it takes. */
export const COUNTDOWN_FRAMES = 75;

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
    get: (_, name) => (methods[name] ??= jest.fn()),
  }) as jest.Mocked<Port>;
}

/** Thinks a moment later, as a worker does. */
function onThisThread<Subject, Answer>(think: Task<Subject, Answer>, onCancel?: () => void) {
  const ask: Ask<Subject, Answer> = (subject, onProgress) => {
    let isCancelled = false;
    const tell = (soFar: Answer) => onProgress?.(soFar);
    return {
      answer: Promise.resolve().then(() => (isCancelled ? null : think(subject, tell))),
      cancel() {
        isCancelled = true;
        onCancel?.();
      },
    };
  };
  return jest.fn(ask);
}

export function fakeGame(mode: Mode = endlessMode(() => 1, false), storage = new FakeStorage()) {
  const [scene, display, sound] = [mockOf<Scene>(), mockOf<Display>(), mockOf<Sound>()];
  const host = Object.assign(mockOf<Host>(), { storage });
  const sharing = Object.assign(mockOf<Sharing>(), { address: 'https://cat.example/' });
  const cancelCoach = jest.fn();
  const helpers = {
    sharing,
    workers: {
      coach: onThisThread((recording: Recording) => advise(recording), cancelCoach),
      openLink: onThisThread(openLink),
      review: onThisThread(review),
      openFile: onThisThread(openFile),
    },
    loadLibrary: async () => LevelLibrary,
    now: () => NOW,
  };
  const network = { isDown: false };
  const session = new Session(mode, host, scene, display, sound, async (client) => {
    if (network.isDown) throw new Error('Offline');
    return new Concierge(client, helpers);
  });
  let now = 0;
  session.begin();
  session.frame(now);

  function frames(count: number) {
    for (let frame = 0; frame < count; frame++) session.frame((now += MS_PER_TICK));
  }

  /** Leaves the run alone until its results take input. */
  function runOut() {
    for (let frame = 0; frame < 3600; frame++) {
      const { screen } = session;
      if (screen.name === 'over' && screen.ready) return screen.result;
      frames(1);
    }
    throw new Error(`The run never ended: the screen is ${session.screen.name}.`);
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
    session,
    scene,
    display,
    sound,
    host,
    sharing,
    network,
    cancelCoach,
    workers: helpers.workers,
    storage,
    frames,
    runOut,
    play,
  };
}

export type Game = ReturnType<typeof fakeGame>;

/** Fails the test unless that is the screen being shown. */
export function screenOf<Name extends Screen['name']>({ session }: Game, name: Name) {
  expect(session.screen.name).toBe(name);
  return session.screen as Screen & { name: Name };
}
