// The designed rooms that an endless run weaves in, each with its stored proofs.

import { ROOM_SOURCES } from '../../../generated/rooms';
import type { Area, Level } from '../../level/level';
import { readLevel } from '../../level/read-level';
import type { Press } from '../../sim/presses';
import { elementsOf, type Element } from './elements';

export interface Room {
  readonly name: string;
  readonly level: Level;
  readonly area: Area;
  readonly elements: ReadonlySet<Element>;
  /** By speed tier, in ticks from the room's start. */
  readonly proofs: Readonly<Record<number, readonly Press[]>>;
}

let rooms: readonly Room[] | undefined;

export function allRooms(): readonly Room[] {
  rooms ??= ROOM_SOURCES.map(({ name, text, proofs }) => {
    const level = readLevel(text);
    const [area] = level.areas;
    return { name, level, area, elements: elementsOf(area), proofs };
  });
  return rooms;
}
