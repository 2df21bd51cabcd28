// Furnishes a generated roof: hazards are put only where no variant of the witness goes.

import { bobbingAt } from '../../content/drone';
import { HAZARDS, type HazardKind, type Thing } from '../../content/things';
import { makeThing, thingAt } from '../../level/things';
import { TileGrid } from '../../level/tile-grid';
import { Tile } from '../../level/tiles';
import { emptyBox } from '../../physics/box';
import { range } from '../../physics/numbers';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rules';
import { TILE } from '../../rules/units';
import { findHitBox } from '../../sim/hazards';
import { flightsOf, spanAbove, type Flight } from './flight';
import type { Witness } from './witness';

/** A generated grid has one row for what stands on the roof, then the roof. */
export const ROOF_ROW = 1;

export function bobbingDrone(rules: Rules, x: number, y: number): Thing {
  return thingAt('drone', bobbingAt(rules, x, y));
}

export class Roof {
  readonly things: Thing[] = [];
  private readonly spikeColumns = new Set<number>();
  private readonly hop: Flight;
  /** The tick from which the witness has been on this roof, which is what flies in aims at. */
  private readonly reachedAt: number;
  private readonly touchdown: number;

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
    private readonly witness: Witness,
    private readonly left: number,
  ) {
    this.hop = flightsOf(rules).full;
    this.reachedAt = witness.tick;
    this.touchdown = witness.touchdown;
  }

  /** Adds a hazard past the witness, and the hop over it. Returns the tick at which it is met. */
  addHazard(kind: HazardKind): number {
    const { rules, witness, hop } = this;
    const { first, last } = spanAbove(hop.low, 1) ?? { first: 0, last: 0 };
    const ticksToMiddle = Math.ceil((first + last) / 2) + 1;
    let meeting = witness.tick + ticksToMiddle;
    const approach = HAZARDS[kind].approach?.(rules);
    if (approach) meeting = Math.max(meeting, this.reachedAt + approach.warningTicks + 1);

    for (const hazard of this.formsOf(kind, witness.xAt(meeting))) {
      meeting = witness.tickAt(hazard.x);
      const start = meeting - ticksToMiddle;
      if (witness.clears(hazard, null, start, true)) {
        witness.tick = meeting + ticksToMiddle;
      } else if (witness.clears(hazard, hop, start, true)) {
        witness.fly(hop, start, 0);
      } else continue;
      this.keep(hazard);
      break;
    }
    return meeting;
  }

  /** Call it once the witness has jumped off. */
  grid(columns: number, surface: Tile): TileGrid {
    const { chances, nights } = this.witness.pacing;
    const slab = nights?.crumbles ? this.firstLooseColumn() : columns;
    const decorated =
      surface === Tile.Solid && slab >= columns && this.random.chance(chances.decoration);
    // Away from the hazards, which must be the only things that move on their roof.
    const isBare = this.things.length === 0 && this.spikeColumns.size === 0;
    const decoration =
      decorated && isBare && columns > 2 ? this.random.between(1, columns - 2) : -1;
    return new TileGrid(columns, ROOF_ROW + 1, (column, row) => {
      if (row === ROOF_ROW) return column < slab ? surface : Tile.Crumbling;
      if (this.spikeColumns.has(column)) return Tile.Spikes;
      return column === decoration ? Tile.Decoration : Tile.Empty;
    });
  }

  /** Where a slab to the roof's end may begin, if it is to bear every variant until it has jumped. */
  private firstLooseColumn(): number {
    const { rules, witness } = this;
    const firstStep = witness.takeOff - rules.crumbleTicks + 1;
    if (this.touchdown >= firstStep) return 0;
    return Math.ceil((witness.xAt(firstStep + 1) + rules.body.width / 2 - this.left) / TILE);
  }

  private formsOf(kind: HazardKind, x: number): Thing[] {
    const { rules, random, left, witness } = this;
    const { y } = witness;
    const { hoverHeights } = witness.pacing;
    const longestRow = witness.now('mostSpikes');
    return HAZARDS[kind]
      .formsAt({ rules, random, x, y, left, longestRow, hoverHeights })
      .map((form) => thingAt(kind, form));
  }

  private keep(hazard: Thing): void {
    if (hazard.kind === 'spikes') {
      const first = (hazard.x + hazard.from - this.left) / TILE;
      const length = (hazard.to - hazard.from) / TILE;
      for (const column of range(first, first + length - 1)) this.spikeColumns.add(column);
    } else {
      this.things.push(hazard);
    }
    const { chances, fish } = this.witness.pacing;
    if (!this.random.chance(chances.lure)) return;
    const box = emptyBox();
    findHitBox(this.rules, hazard, 0, hazard.y, box);
    this.things.push(makeThing('fish', hazard.x, box.y - fish.lureHeight));
  }
}
