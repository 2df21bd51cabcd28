// Furnishes a generated roof: hazards are put only where no variant of the witness goes.

import { makeThing, spikeRow, type HazardKind, type Thing } from '../../level/things';
import { TileGrid } from '../../level/tile-grid';
import { Tile } from '../../level/tiles';
import { emptyBox } from '../../physics/box';
import { range } from '../../physics/numbers';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rules';
import { TILE } from '../../rules/units';
import { findHitBox } from '../../sim/hazards';
import { flightsOf, spanAbove, type Flight } from './flight';
import { along, CHANCES, CURVES, DRONE_HEIGHTS, FISH } from './pacing';
import type { Witness } from './witness';

/** A generated grid has one row for what stands on the roof, then the roof. */
export const ROOF_ROW = 1;

export function bobbingDrone({ drone }: Rules, x: number, y: number): Thing {
  return makeThing('drone', x, y, { from: -drone.bob, to: drone.bob, vertical: true });
}

export class Roof {
  readonly things: Thing[] = [];
  private readonly spikeColumns = new Set<number>();
  private readonly hop: Flight;
  /** The tick from which the witness has been on this roof, which is what a crow aims at. */
  private readonly reachedAt: number;

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
    private readonly witness: Witness,
    private readonly left: number,
  ) {
    this.hop = flightsOf(rules).full;
    this.reachedAt = witness.tick;
  }

  /** Adds a hazard past the witness, and the hop over it. Returns the tick at which it is met. */
  addHazard(kind: HazardKind): number {
    const { rules, witness, hop } = this;
    const { first, last } = spanAbove(hop.low, 1) ?? { first: 0, last: 0 };
    const ticksToMiddle = Math.ceil((first + last) / 2) + 1;
    let meeting = witness.tick + ticksToMiddle;
    if (kind === 'crow') meeting = Math.max(meeting, this.reachedAt + rules.crow.warningTicks + 1);

    for (const hazard of this.candidates(kind, witness.xAt(meeting))) {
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

  grid(columns: number, surface: Tile): TileGrid {
    const decorated = surface === Tile.Solid && this.random.chance(CHANCES.decoration);
    // Away from the hazards, which must be the only things that move on their roof.
    const isBare = this.things.length === 0 && this.spikeColumns.size === 0;
    const decoration =
      decorated && isBare && columns > 2 ? this.random.between(1, columns - 2) : -1;
    return new TileGrid(columns, ROOF_ROW + 1, (column, row) => {
      if (row === ROOF_ROW) return surface;
      if (this.spikeColumns.has(column)) return Tile.Spikes;
      return column === decoration ? Tile.Decoration : Tile.Empty;
    });
  }

  /** Forms of a hazard at `x` or just past it, the hardest first. */
  private candidates(kind: HazardKind, x: number): Thing[] {
    const { rules, random, left } = this;
    const { y, tick } = this.witness;
    switch (kind) {
      case 'spikes':
        return range(1, random.between(1, along(CURVES.mostSpikes, tick)))
          .reverse()
          .map((length) => {
            const row = spikeRow(Math.ceil((x - left) / TILE - length / 2), 0, length, false);
            return { ...row, x: left + row.x, y };
          });
      case 'rat':
        return [makeThing(kind, x, y, { from: -rules.rat.range, to: rules.rat.range })];
      case 'drone':
        return [bobbingDrone(rules, x, y - random.pick([DRONE_HEIGHTS.low, DRONE_HEIGHTS.high]))];
      case 'crow':
        return [
          makeThing(kind, x, y, { offset: random.between(-rules.crow.jitter, rules.crow.jitter) }),
        ];
      case 'vent':
        return [makeThing(kind, x, y)];
    }
  }

  private keep(hazard: Thing): void {
    if (hazard.kind === 'spikes') {
      const first = (hazard.x + hazard.from - this.left) / TILE;
      const length = (hazard.to - hazard.from) / TILE;
      for (const column of range(first, first + length - 1)) this.spikeColumns.add(column);
    } else {
      this.things.push(hazard);
    }
    if (!this.random.chance(CHANCES.lure)) return;
    const box = emptyBox();
    findHitBox(this.rules, hazard, 0, hazard.y, box);
    this.things.push(makeThing('fish', hazard.x, box.y - FISH.lureHeight));
  }
}
