// A run as its inputs. With its rules and its course, they give the whole run again.

import type { CourseId } from '../courses/course-id';
import { Jump, type Input, type Steer } from '../sim/input';
import { PressPlayer, type Press } from '../sim/presses';
import type { Assists } from './assists';

/** From this tick on, the hero is steered this way. */
export type Turn = readonly [tick: number, steer: Steer];

export interface Recording {
  /** The id of the rules that it was played under. */
  readonly rules: number;
  readonly course: CourseId;
  /** 0 from the course's start, or else the level's checkpoint of this number, counted from 1. */
  readonly checkpoint: number;
  /** In order, and never overlapping. */
  readonly presses: readonly Press[];
  /** Null for a running hero. A steered one begins with no direction. */
  readonly turns: readonly Turn[] | null;
  /** The number of steps taken. */
  readonly ticks: number;
  readonly assists: Assists;
}

export type InputLog = Pick<Recording, 'presses' | 'turns'>;

/** Writes down the input of each tick of a run, from its first. */
export class InputRecorder {
  private readonly presses: [number, number][] = [];
  private readonly turns: Turn[] = [];
  private steer: Steer = 0;

  constructor(private readonly steering: boolean) {}

  record(tick: number, { jump, steer }: Input): void {
    const last = this.presses[this.presses.length - 1];
    if (jump === Jump.Pressed) this.presses.push([tick, tick + 1]);
    else if (jump === Jump.Held && last?.[1] === tick) last[1]++;
    if (this.steering && steer !== this.steer) this.turns.push([tick, (this.steer = steer)]);
  }

  log(): InputLog {
    const presses = this.presses.map(([down, up]): Press => [down, up]);
    return { presses, turns: this.steering ? [...this.turns] : null };
  }
}

/** Gives a log's input back, tick by tick. */
export class InputPlayer {
  private readonly presses: PressPlayer;
  private readonly turns: readonly Turn[];
  private nextTurn = 0;
  private readonly input: { jump: Jump; steer: Steer };

  constructor({ presses, turns }: { presses: Iterable<Press>; turns: InputLog['turns'] }) {
    this.presses = new PressPlayer(presses);
    this.turns = turns ?? [];
    this.input = { jump: Jump.Released, steer: turns ? 0 : 1 };
  }

  /** Ticks must be asked for in rising order. The same object is returned each time. */
  inputAt(tick: number): Input {
    for (; this.nextTurn < this.turns.length; this.nextTurn++) {
      const [from, steer] = this.turns[this.nextTurn] as Turn;
      if (from > tick) break;
      this.input.steer = steer;
    }
    this.input.jump = this.presses.jumpAt(tick);
    return this.input;
  }
}
