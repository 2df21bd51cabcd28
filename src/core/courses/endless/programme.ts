// Remembers what a run has shown, so that each toy is first met in a calm room, and no room or set
// piece comes round again soon.

import type { SetPiece } from '../../content/set-pieces';
import type { Element } from '../../content/things';
import type { District } from '../../level/districts';
import type { Random } from '../../rules/random';
import type { Nights } from '../../rulesets/ruleset';
import { RoomPicker } from './room-picker';
import type { Room } from './rooms';

export class Programme {
  private readonly picker: RoomPicker;
  private readonly met = new Set<Element>();
  private lastSetPiece: SetPiece | undefined;

  constructor(
    private readonly rooms: readonly Room[],
    private readonly nights: Nights,
    private readonly random: Random,
  ) {
    this.picker = new RoomPicker(random);
  }

  pick(rooms: readonly Room[]): Room | undefined {
    const room = this.picker.pick(rooms);
    for (const element of room?.elements ?? []) this.met.add(element);
    return room;
  }

  /** Whether it may come as an ordinary room. */
  isOpen(room: Room): boolean {
    return !room.setPiece && (this.newToys(room).length === 0 || this.isCalm(room));
  }

  /** A calm room for one of its toys that is new, or else the room itself. */
  introduction(room: Room): Room {
    const [toy] = this.newToys(room);
    if (!toy) return room;
    const calm = this.rooms.filter((other) => this.isCalm(other) && other.elements.has(toy));
    return calm.length > 0 ? this.random.pick(calm) : room;
  }

  /** A layout. A district has time to introduce only one toy before it. */
  chooseSetPiece(district: District): Room | undefined {
    const { wanderers, wanderPercent } = this.nights.setPieces;
    const others = wanderers.filter((name) => name !== this.lastSetPiece);
    const isWanderer = others.length > 0 && this.random.chance(wanderPercent);
    const name = isWanderer ? this.random.pick(others) : this.nights.districts[district].setPiece;
    this.lastSetPiece = name;
    const layouts = this.rooms.filter(({ setPiece }) => setPiece === name);
    const simple = layouts.filter((room) => this.newToys(room).length <= 1);
    return this.picker.pick(simple.length > 0 ? simple : layouts);
  }

  private newToys({ elements }: Room): Element[] {
    return this.nights.toys.filter((toy) => elements.has(toy) && !this.met.has(toy));
  }

  /** It holds one toy, and nothing else to learn or to fear. */
  private isCalm({ level, elements, setPiece }: Room): boolean {
    return level.pace === 'rest' && elements.size === 1 && !setPiece;
  }
}
