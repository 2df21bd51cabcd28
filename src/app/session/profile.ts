// The player's save as the session uses it: settings take effect, and runs leave their records.

import { isSameCourse } from '../../core/courses/course-id';
import { bestOf, type Save } from '../../core/progress/save';
import type { Outputs } from './feedback';
import type { Host } from './host';
import type { Play } from './play';
import { SaveStore } from './save-store';

export class Profile {
  private readonly store: SaveStore;

  constructor(
    private readonly host: Host,
    private readonly outputs: Outputs,
  ) {
    this.store = new SaveStore(host.storage, (text) => outputs.display.notify(text));
    host.onMotionPreferenceChange(() => this.apply());
  }

  get save(): Save {
    return this.store.save;
  }

  /** Any update can bring settings that another tab has stored. */
  update(change: (save: Save) => Save): void {
    this.store.update(change);
    this.apply();
  }

  /** Remembers a run under way, in case the game is closed before it goes on. */
  keepPlace(play: Play): void {
    if (!play.counts) return;
    const interrupted = play.recording();
    this.update((save) => ({ ...save, interrupted }));
  }

  /** For a run that has ended or been given up. Returns whether it has the best score yet. */
  keepRecord(play: Play): boolean {
    if (!play.counts) return false;
    const { run, assists, teacher, outing } = play;
    const { score, metres } = run.state;
    let isNewBest = false;
    this.update((save) => {
      isNewBest = play.setsBest && score > (save.best?.score ?? Infinity);
      // Another tab's run may be the one that is waiting.
      const isThisRun = save.interrupted && isSameCourse(save.interrupted.course, outing.id);
      return {
        ...save,
        best: play.setsBest ? bestOf(save.best, { score, metres, assists }) : save.best,
        learned: [...new Set([...save.learned, ...teacher.learned])],
        interrupted: isThisRun ? null : save.interrupted,
      };
    });
    return isNewBest;
  }

  apply(): void {
    const { scene, display, sound } = this.outputs;
    const { motion, highContrast, musicPercent, effectsPercent } = this.save.settings;
    const reducedMotion =
      motion === 'system' ? this.host.prefersReducedMotion() : motion === 'reduced';
    scene.setAppearance({ highContrast, reducedMotion });
    scene.setLook(this.save.look);
    display.setAppearance({ highContrast, reducedMotion });
    sound.setVolumes(musicPercent, effectsPercent);
  }
}
