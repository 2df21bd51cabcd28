// Keeps an endless course in a fixed pool of platforms, moving each from behind the hero to the end.

import { range } from '../physics/numbers';
import { KEEP_BEHIND, type Rules } from '../rules/rules';
import { Platform, type PlatformPlan } from './platform';

/** Enough of the shortest roofs to reach from KEEP_BEHIND to past the edge of the widest view. */
export const POOL_SIZE = 16;

/** Lays out a course from left to right. */
export interface PlanSource {
  next(): PlatformPlan;
}

export class PlatformRecycler {
  /** From left to right. The array and the objects in it are the same all run long. */
  readonly platforms: Platform[];
  private source: PlanSource;
  /** Something that a hero left of this could see has been recycled. */
  private rewindLine = -Infinity;

  /** @param begin Starts the same course afresh each time that it is called. */
  constructor(
    rules: Rules,
    private readonly begin: () => PlanSource,
  ) {
    this.source = begin();
    this.platforms = range(1, POOL_SIZE).map(() => new Platform(rules, this.source.next()));
  }

  /** Goes by distance, never by what a screen shows, so that every screen has the same run. */
  recycle(heroX: number): void {
    if (heroX < this.rewindLine) this.restart();
    const { platforms } = this;
    for (
      let first = platforms[0];
      first && first.reachRight < heroX - KEEP_BEHIND;
      first = platforms[0]
    ) {
      // Half the distance, so that being knocked back does not count as going back.
      this.rewindLine = first.reachRight + KEEP_BEHIND / 2;
      first.moveTo(this.source.next());
      platforms.copyWithin(0, 1);
      platforms[POOL_SIZE - 1] = first;
    }
  }

  private restart(): void {
    this.source = this.begin();
    this.rewindLine = -Infinity;
    for (const platform of this.platforms) platform.moveTo(this.source.next());
  }
}
