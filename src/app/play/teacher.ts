// Shows a level's hints, and each of the endless run's lessons until the player has done it.

import type { Lesson } from '../../core/content/lesson';
import { GRADES } from '../../core/rules/loop-rules';
import { TILE } from '../../core/rules/units';
import type { RunEvent } from '../../core/sim/events';
import type { PlacedThing } from '../../core/sim/platform';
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
  ...Object.fromEntries(GRADES.map((grade) => [grade, 'graze'])),
  airJump: 'airJump',
};

/** From here any jump clears the first gap. */
const WAITING_DISTANCE = TILE / 2;

export class Teacher {
  /** Lessons that were shown in this run, and then carried out. */
  readonly learned = new Set<Lesson>();
  private readonly shown = new Set<string>();
  private hasWaited = false;

  /** A hint left of this was never passed: the hero was put down beyond it. */
  private passedFrom: number;

  /** @param known Lessons not to show. */
  constructor(
    private readonly run: Run,
    private readonly known: readonly string[],
  ) {
    this.passedFrom = run.state.checkpoint?.x ?? -Infinity;
  }

  /** The later lessons mean nothing to someone who has not found the first. */
  get awaitsFirstJump(): boolean {
    return this.shown.has('tap') && !this.learned.has('tap');
  }

  /** True once in a run, as the hero comes to an edge with the first lesson still not done. */
  shouldWait(): boolean {
    const { world, state } = this.run;
    const isAtEdge = state.hero.grounded && world.current.right - state.hero.x < WAITING_DISTANCE;
    if (this.hasWaited || !this.awaitsFirstJump || !isAtEdge) return false;
    return (this.hasWaited = true);
  }

  notice(event: RunEvent): void {
    const { area, hero } = this.run.state;
    if (event === 'door') this.passedFrom = area === 0 ? hero.x : -Infinity;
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
    this.passedFrom = Math.min(this.passedFrom, hero.x);
    for (const platform of world.platforms.slice(world.firstNear, world.endNear)) {
      for (const thing of platform.thingsNear(hero.x)) {
        const isWanted =
          thing.kind === 'hint' || (thing.kind === 'lesson' && !this.known.includes(thing.text));
        const isPassed = this.passedFrom <= thing.left && thing.left <= hero.x;
        if (isWanted && isPassed && hero.x <= thing.right) latest = thing;
      }
    }
    if (latest?.kind !== 'lesson') return latest?.text ?? null;
    if (this.awaitsFirstJump) return WORDS.tap;
    if (autoHold && latest.text === 'hold') return null;
    this.shown.add(latest.text);
    return WORDS[latest.text as Lesson];
  }

  private credit(lesson: Lesson): void {
    if (this.shown.has(lesson)) this.learned.add(lesson);
  }
}
