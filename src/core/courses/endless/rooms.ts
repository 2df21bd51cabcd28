// The designed rooms that an endless run weaves in, each with its stored proofs.

import { setPieceAmong, type SetPiece } from '../../content/set-pieces';
import type { Area, Level } from '../../level/level';
import type { PackedRoom, UnderRules } from '../../rulesets/ruleset';
import { RULESET_1 } from '../../rulesets/v1';
import type { Press } from '../../sim/presses';
import { elementsOf, type Element } from './elements';
import { unpackArea } from './packed-room';

export interface Room {
  readonly name: string;
  readonly level: Pick<Level, 'pace' | 'tiers'>;
  readonly area: Area;
  readonly elements: ReadonlySet<Element>;
  readonly hasHighRoad?: boolean;
  /** The one that it is a layout of. */
  readonly setPiece?: SetPiece;
  /** By speed tier, in ticks from the room's start. */
  readonly proofs: Readonly<Record<number, readonly Press[]>>;
}

const unpacked = new WeakMap<readonly PackedRoom[], readonly Room[]>();

function pressesOf(waits: readonly number[]): Press[] {
  let tick = 0;
  const ticks = waits.map((wait) => (tick += wait));
  return ticks.flatMap((up, index) =>
    index % 2 === 1 ? [[ticks[index - 1] ?? 0, up] as const] : [],
  );
}

function unpackRoom({ name, outline, rows, things, waits }: PackedRoom): Room {
  const [pace, tiers] = outline;
  const area = unpackArea(outline, rows, things);
  const proofs = Object.fromEntries(
    Object.entries(waits).map(([tier, ticks]) => [tier, pressesOf(ticks)]),
  );
  const hasHighRoad = area.things.some(({ kind }) => kind === 'prize');
  const setPiece = setPieceAmong(area.things);
  const elements = elementsOf(area);
  return { name, level: { pace, tiers }, area, elements, hasHighRoad, setPiece, proofs };
}

export function allRooms({ ruleset = RULESET_1 }: UnderRules = {}): readonly Room[] {
  const rooms = unpacked.get(ruleset.rooms) ?? ruleset.rooms.map(unpackRoom);
  unpacked.set(ruleset.rooms, rooms);
  return rooms;
}
