// Chooses among the rooms that fit a place, so that none comes round again soon.

import type { Random } from '../../rules/random';
import type { Room } from './rooms';

export class RoomPicker {
  /** The rooms played so far, the longest ago first. */
  private readonly played = new Set<Room>();

  constructor(private readonly random: Random) {}

  /** A room not yet played, or else one from the half played longest ago. */
  pick(rooms: readonly Room[]): Room | undefined {
    if (rooms.length === 0) return undefined;
    const fresh = rooms.filter((room) => !this.played.has(room));
    const stale = [...this.played].filter((room) => rooms.includes(room));
    const room = this.random.pick(
      fresh.length > 0 ? fresh : stale.slice(0, Math.ceil(stale.length / 2)),
    );
    this.played.delete(room);
    this.played.add(room);
    return room;
  }
}
