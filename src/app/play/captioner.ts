// Names each element of an endless run, beside it, the first time that the player meets it.

import { TILES } from '../../core/content/tiles';
import type { Point } from '../../core/physics/box';
import { LOOK_AHEAD } from '../../core/rules/rules';
import { TILE } from '../../core/rules/units';
import type { Platform } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';
import { captionOf } from '../content/captions';
import type { Scene } from '../view/scene';

type Sighting = Point & { readonly name: Parameters<typeof captionOf>[0] };

/** What stands in the column of a platform that holds `x`, from the top down. */
function sightingsAt(platform: Platform, x: number): Sighting[] {
  const { plan } = platform;
  const column = platform.columnAt(x);
  const things = platform.things.filter((thing) => platform.columnAt(thing.x) === column);
  const tiles = Array.from({ length: plan.grid.rows }, (_, row) => row).flatMap((row) => {
    const { element } = TILES[platform.tileAt(column, row)];
    return element ? { name: element, x, y: plan.y + (row + 1) * TILE } : [];
  });
  return [...things.map(({ kind, x, y }) => ({ name: kind, x, y })), ...tiles];
}

export class Captioner {
  /** Those named in this run. */
  readonly met = new Set<string>();
  private scannedColumn = 0;
  /** One is shown at a time, until the hero gets to it. */
  private busyUntilX = 0;

  constructor(
    private readonly run: Run,
    private readonly scene: Scene,
    private readonly known: readonly string[],
  ) {}

  /** Call it after each step. */
  watch(): void {
    const { state, world } = this.run;
    const x = state.hero.x + LOOK_AHEAD;
    const column = Math.floor(x / TILE);
    if (column <= this.scannedColumn || state.hero.x < this.busyUntilX) return;
    this.scannedColumn = column;

    const platform = world.platforms.find(({ left, right }) => left <= x && x < right);
    for (const sighting of platform?.plan.wayHome ? sightingsAt(platform, x) : []) {
      const caption = captionOf(sighting.name);
      if (!caption || this.met.has(sighting.name) || this.known.includes(sighting.name)) continue;
      // Only one that is overhead can be jumped through.
      if (sighting.name === 'girder' && sighting.y >= state.hero.ledgeY) continue;
      this.met.add(sighting.name);
      this.busyUntilX = sighting.x;
      return this.scene.showCaption(caption, sighting);
    }
  }
}
