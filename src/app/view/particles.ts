// A fixed pool of short-lived sprites and rising numbers. Each is a function of its age.

import type { SpriteName } from '../../generated/sprites';
import { LAYOUTS, type Atlas } from './atlas';
import type { Shot } from './shot';

/** How one kind of burst looks. Speeds are in pixels a tick. */
export interface Burst {
  readonly sprite: SpriteName;
  readonly ticks: number;
  readonly count?: number;
  readonly vx?: number;
  readonly vy?: number;
  /** Each particle's speed differs from that by up to this, either way. */
  readonly scatter?: number;
  /** And its place by up to this. */
  readonly spread?: number;
  readonly gravity?: number;
  /** Each particle shows one of the frames, instead of playing through them. */
  readonly assorted?: boolean;
}

export type NumberStyle = 'fish' | 'graze';

const POOL_SIZE = 48;
const NUMBERS = { pool: 4, ticks: 42, rise: 14, advance: 4, mergeTicks: 24 };
const NUMBER_SPRITES = {
  fish: { plus: 'plus-fish', digits: 'digits-fish' },
  graze: { plus: 'plus-graze', digits: 'digits-graze' },
} as const;

class Particle {
  burst: Burst | null = null;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  born = 0;
  frame = 0;
}

class RisingNumber {
  style: NumberStyle = 'fish';
  value = 0;
  x = 0;
  y = 0;
  born = -NUMBERS.ticks;
}

function jitter(range = 0): number {
  return (Math.random() * 2 - 1) * range;
}

export class Particles {
  private readonly particles = Array.from({ length: POOL_SIZE }, () => new Particle());
  private readonly numbers = Array.from({ length: NUMBERS.pool }, () => new RisingNumber());
  /** The oldest of each is the next to be reused. */
  private nextParticle = 0;
  private latestNumber = 0;

  constructor(private readonly atlas: Atlas) {}

  clear(): void {
    for (const particle of this.particles) particle.burst = null;
    for (const number of this.numbers) number.born = -NUMBERS.ticks;
  }

  emit(burst: Burst, x: number, y: number, tick: number): void {
    for (let index = 0; index < (burst.count ?? 1); index++) {
      const particle = this.particles[this.nextParticle++ % POOL_SIZE] as Particle;
      particle.burst = burst;
      particle.x = x + Math.round(jitter(burst.spread));
      particle.y = y + Math.round(jitter(burst.spread));
      particle.vx = (burst.vx ?? 0) + jitter(burst.scatter);
      particle.vy = (burst.vy ?? 0) + jitter(burst.scatter);
      particle.born = tick;
      particle.frame = index;
    }
  }

  /** Points that follow quickly add up in one number, instead of piling on each other. */
  showPoints(style: NumberStyle, value: number, x: number, y: number, tick: number): void {
    let number = this.numbers[this.latestNumber] as RisingNumber;
    if (number.style !== style || tick - number.born > NUMBERS.mergeTicks) {
      this.latestNumber = (this.latestNumber + 1) % NUMBERS.pool;
      number = this.numbers[this.latestNumber] as RisingNumber;
      number.value = 0;
    }
    number.style = style;
    number.value += value;
    number.x = x;
    number.y = y;
    number.born = tick;
  }

  draw(context: CanvasRenderingContext2D, shot: Shot): void {
    for (let index = 0; index < POOL_SIZE; index++) {
      const particle = this.particles[index] as Particle;
      const { burst } = particle;
      const age = shot.time - particle.born;
      if (!burst || age >= burst.ticks) continue;
      const x = particle.x + Math.round(particle.vx * age) - shot.originX;
      const y = particle.y + Math.round(particle.vy * age + ((burst.gravity ?? 0) * age * age) / 2);
      const played = Math.floor((age / burst.ticks) * LAYOUTS[burst.sprite].frames);
      this.atlas.draw(context, burst.sprite, x, y, burst.assorted ? particle.frame : played);
    }
    for (let index = 0; index < NUMBERS.pool; index++) {
      this.drawNumber(context, shot, this.numbers[index] as RisingNumber);
    }
  }

  /** A number keeps its place on the screen, not in the world, so that it can be read. */
  private drawNumber(context: CanvasRenderingContext2D, shot: Shot, number: RisingNumber): void {
    const left = 1 - (shot.time - number.born) / NUMBERS.ticks;
    if (left <= 0) return;
    const { plus, digits } = NUMBER_SPRITES[number.style];
    const y = number.y - Math.round(NUMBERS.rise * (1 - left * left));
    let x = shot.left + number.x - shot.originX;
    for (let rest = number.value; rest > 0; rest = Math.floor(rest / 10)) {
      this.atlas.draw(context, digits, x, y, rest % 10);
      x -= NUMBERS.advance;
    }
    this.atlas.draw(context, plus, x, y);
  }
}
