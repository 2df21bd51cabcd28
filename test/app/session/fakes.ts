// Storage that can be made to fail, and a session whose every output is a mock.

import type { Display } from '../../../src/app/session/display';
import type { Host, TextStorage } from '../../../src/app/session/host';
import { endlessMode, type Mode } from '../../../src/app/session/mode';
import type { Scene } from '../../../src/app/session/scene';
import { Session } from '../../../src/app/session/session';
import type { Sound } from '../../../src/app/session/sound';
import { MS_PER_TICK } from '../../../src/core/rules/units';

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

export function fakeGame(mode: Mode = endlessMode(() => 1, false), storage = new FakeStorage()) {
  const [scene, display, sound] = [mockOf<Scene>(), mockOf<Display>(), mockOf<Sound>()];
  const host = Object.assign(mockOf<Host>(), { storage });
  const session = new Session(mode, host, scene, display, sound);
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

  return { session, scene, display, sound, host, frames, runOut };
}
