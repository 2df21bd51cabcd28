// Shows a level's hints, and each of the endless run's lessons until the player has done it.

import type { Lesson } from '../../core/courses/endless/pacing';
import type { RunEvent } from '../../core/sim/events';
import type { PlacedThing, Platform } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';

const WORDS: Readonly<Record<Lesson, string>> = {
  tap: 'Tap to jump',
  hold: 'Hold to jump higher',
  graze: 'Jump late! Near misses score',
  airJump: 'Tap again in the air',
};

const LESSON_OF_EVENT: Partial<Record<RunEvent, Lesson>> = {
  jump: 'tap',
  graze: 'graze',
  airJump: 'airJump',
};

export class Teacher {
  /** Lessons that were shown in this run, and then carried out. */
  readonly learned = new Set<Lesson>();
  private readonly shown = new Set<string>();

  /** @param known Lessons not to show. */
  constructor(
    private readonly run: Run,
    private readonly known: readonly string[],
  ) {}

  notice(event: RunEvent): void {
    const lesson = LESSON_OF_EVENT[event];
    if (lesson) this.credit(lesson);
  }

  /**
   * The words to show now, if any. Call it after each step.
   * @param autoHold Whether the game holds for the player, who is then not asked to.
   */
  hint(autoHold: boolean): string | null {
    const { world, state } = this.run;
    const { hero } = state;
    if (hero.state === 'jump' && hero.holding && hero.holdLeft === 0) this.credit('hold');

    let latest: PlacedThing | undefined;
    for (let index = world.firstNear; index < world.endNear; index++) {
      const things = (world.platforms[index] as Platform).thingsNear(hero.x);
      for (let near = 0; near < things.length; near++) {
        const thing = things[near] as PlacedThing;
        const isWanted =
          thing.kind === 'hint' || (thing.kind === 'lesson' && !this.known.includes(thing.text));
        if (isWanted && thing.left <= hero.x && hero.x <= thing.right) latest = thing;
      }
    }
    if (latest?.kind !== 'lesson') return latest?.text ?? null;
    if (autoHold && latest.text === 'hold') return null;
    this.shown.add(latest.text);
    return WORDS[latest.text as Lesson];
  }

  private credit(lesson: Lesson): void {
    if (this.shown.has(lesson)) this.learned.add(lesson);
  }
}
