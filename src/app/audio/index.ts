// The only part of the sound that loads with the game: it unlocks audio and remembers what was asked.

import type { Sound } from './sound';
import type { Engine, Wishes } from './engine';

/** A touch counts as a gesture only when it ends. A screen reader sends only a click. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];
/** Longer than a wireless speaker takes to wake. */
const DEAD_CLOCK_MS = 1500;

const ignore = (): void => undefined;

export interface PageSound extends Sound {
  /** A page's first context stalls it for several frames. Call this when that will not be seen. */
  warmUp(): void;
}

export function createSound(): PageSound {
  const wishes: Wishes = { isPlaying: false, multiplier: 1, music: 100, effects: 100 };
  let context: AudioContext | undefined;
  /** Made ahead of the first gesture, which then takes it. */
  let spare: AudioContext | undefined;
  let engine: Engine | undefined;
  let lastClock = -1;
  let lastClockSeenAt = 0;

  function follow(): void {
    try {
      engine?.follow(document.hidden);
    } catch {
      // The game plays on in silence.
    }
  }

  function unlock(): void {
    try {
      if (context?.currentTime !== lastClock) {
        lastClock = context?.currentTime ?? 0;
        lastClockSeenAt = performance.now();
      } else if (performance.now() - lastClockSeenAt > DEAD_CLOCK_MS) {
        // After a phone call, iOS can leave a context that claims to run and never will.
        engine?.close();
        context.close().catch(ignore);
        context = engine = undefined;
        lastClock = -1;
      }
      const current = (context ??= spare ?? new AudioContext());
      spare = undefined;
      // This promise may never settle, so nothing waits for it.
      if (current.state !== 'running') current.resume().catch(ignore);
      if (engine) return;
      import('./engine')
        .then((loaded) => {
          if (current === context) engine ??= new loaded.Engine(current, wishes);
          follow();
        })
        .catch(ignore);
    } catch {
      // The next gesture tries again.
    }
  }

  for (const gesture of GESTURES) addEventListener(gesture, unlock, true);
  document.addEventListener('visibilitychange', () => {
    lastClock = -1;
    context?.[document.hidden ? 'suspend' : 'resume']().catch(ignore);
    follow();
  });

  return {
    warmUp() {
      try {
        // Where sound needs no gesture, it would otherwise start running.
        if (!context) (spare ??= new AudioContext()).suspend().catch(ignore);
      } catch {
        // The first gesture tries again.
      }
    },
    play(effect, step = 0) {
      try {
        // On a stopped clock, effects would pile up and all sound when it starts.
        if (context?.state === 'running') engine?.play(effect, step);
      } catch {
        // The game plays on in silence.
      }
    },
    playMusic(tune) {
      wishes.tune = tune;
      wishes.isPlaying = true;
      // A gamepad's button can be a gesture, but sends no event.
      if (!context && navigator.userActivation?.isActive) unlock();
      follow();
    },
    setMultiplier(multiplier) {
      wishes.multiplier = multiplier;
    },
    liftMusic(isLifted) {
      wishes.isLifted = isLifted;
    },
    pauseMusic() {
      wishes.isPlaying = false;
      follow();
    },
    stopMusic() {
      wishes.tune = undefined;
      follow();
    },
    setVolumes(musicPercent, effectsPercent) {
      wishes.music = musicPercent;
      wishes.effects = effectsPercent;
      follow();
    },
  };
}
