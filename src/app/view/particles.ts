// Short-lived sprites and rising points, drawn as one batch that rides along at the hero's feet.
// Each is a function of its age.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { Random } from '../../core/rules/random';
import type { Burst } from '../content/bursts';
import type { PointsStyle } from '../content/presentation';
import { LAYOUTS, type Atlas } from './atlas';
import type { FrameContext } from './frame-context';

/** Each costs a draw call. A new one takes the place of the oldest. */
const MOST_PARTICLES = 32;
/** Points that come within `mergeTicks` of the last add up. `advance` is the width of a digit. */
const POINTS = { ticks: 42, rise: 8, advance: 4, mergeTicks: 24, topMargin: 2 };
const JITTER_STEPS = 100;

interface Particle {
  readonly burst: Burst;
  readonly born: number;
  /** Its number within its burst. */
  readonly index: number;
  /** Where in the world it began. */
  readonly fromX: number;
  readonly fromY: number;
  readonly vx: number;
  readonly vy: number;
}

/** Seeded, so that the same play gives the same pictures. */
const random = new Random(0);

function jitter(range = 0): number {
  return (random.between(-JITTER_STEPS, JITTER_STEPS) / JITTER_STEPS) * range;
}

export class Particles extends DisplayObject {
  private readonly particles = new Array<Particle | null>(MOST_PARTICLES).fill(null);
  private readonly points = new Map<PointsStyle, { value: number; born: number }>();
  private emitted = 0;
  private frame!: FrameContext;

  constructor(private readonly atlas: Atlas) {
    super();
  }

  clear(): void {
    this.particles.fill(null);
    this.points.clear();
  }

  emit(burst: Burst, x: number, y: number, tick: number): void {
    // What rides with the hero is placed from its feet.
    if (burst.motion === 'rides') x = y = 0;
    const { count = 1, height = 0, vx = 0, vy = 0, spread, scatter } = burst;
    for (let index = 0; index < count; index++) {
      this.particles[this.emitted++ % MOST_PARTICLES] = {
        burst,
        born: tick,
        index,
        fromX: x + Math.round(jitter(spread)),
        fromY: y - height + Math.round(jitter(spread)),
        vx: vx + jitter(scatter),
        vy: vy + jitter(scatter),
      };
    }
  }

  addPoints(style: PointsStyle, value: number, tick: number): void {
    const last = this.points.get(style);
    const earlier = last && tick - last.born <= POINTS.mergeTicks ? last.value : 0;
    this.points.set(style, { value: earlier + value, born: tick });
  }

  update(frame: FrameContext): void {
    this.frame = frame;
    this.x = frame.heroX;
    this.y = frame.heroY;
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    for (const particle of this.particles) if (particle) this.drawParticle(context, particle);
    for (const [style, { value, born }] of this.points)
      this.drawPoints(context, style, value, born);
    return true;
  }

  private drawParticle(context: CanvasRenderingContext2D, particle: Particle): void {
    const { time, heroX, heroY } = this.frame;
    const { sprite, ticks, gravity = 0, assorted, motion } = particle.burst;
    const age = time - particle.born;
    if (age >= ticks) return;
    const [originX, originY] = motion === 'rides' ? [0, 0] : [heroX, heroY];
    const away = motion === 'homes' ? 1 - (age / ticks) ** 2 : 1;
    const x = Math.round((particle.fromX - originX) * away) + Math.round(particle.vx * age);
    const y =
      Math.round((particle.fromY - originY) * away) +
      Math.round(particle.vy * age + (gravity * age * age) / 2);
    const played = Math.floor((age / ticks) * LAYOUTS[sprite].frames);
    this.atlas.draw(context, sprite, x, y, assorted ? particle.index : played);
  }

  private drawPoints(
    context: CanvasRenderingContext2D,
    { plus, digits, at }: PointsStyle,
    value: number,
    born: number,
  ): void {
    const { tick, top, heroY } = this.frame;
    const left = POINTS.ticks - (tick - born);
    if (left <= 0) return;
    const risen = POINTS.rise - Math.floor((POINTS.rise * left * left) / POINTS.ticks ** 2);
    const y = Math.max(top - heroY + POINTS.topMargin, at.y - risen);
    let { x } = at;
    for (let rest = value; rest > 0; rest = Math.floor(rest / 10)) {
      this.atlas.draw(context, digits, x, y, rest % 10);
      x -= POINTS.advance;
    }
    this.atlas.draw(context, plus, x, y);
  }
}
