// What is said and shown right at the cat: a near miss's word and points, a ring, the glow of Zoomies.
// Words stay above and behind it, clear of the way ahead.

import Container from '@createjs/easeljs/src/display/Container';
import { INKS } from '../content/inks';
import type { Callout, Cue } from '../content/presentation';
import { LAYOUTS, type Atlas } from './atlas';
import { AtlasSprite } from './atlas-sprite';
import { Batch } from './batch';
import { circleOf, stamp } from './circles';
import { toPixels, type FrameContext } from './frame-context';
import { Lettering } from './lettering';

/** From the hero's feet: the right end of the words, and the bottom of their lower line. */
const WORDS = { right: 14, bottom: -35, lineHeight: 10, screenMargin: 3 };
const RISE = { pixels: 4, ticks: 8 };
const FADE_TICKS = 10;
/** For this long a word keeps its place against a lesser one, whose points are added to its own. */
const MERGE_TICKS = 24;
const RING = { ticks: 18, from: 12, to: 30, rays: 10, rayLength: 5 };
const GLOW = { radius: 15, dash: 5, ticksPerStep: 2 };

export class Callouts extends Container {
  private readonly words = new Container();
  private readonly bigWord = new AtlasSprite();
  private readonly smallWord = new Lettering();
  private readonly points = new Lettering();
  private callout: Callout | undefined;
  private calledAt = 0;
  private value = 0;
  private ring = { ink: '', at: -Infinity };
  private frame!: FrameContext;

  constructor(private readonly atlas: Atlas) {
    super();
    this.words.addChild(this.bigWord, this.smallWord, this.points);
    this.addChild(new Batch((context) => this.paintRings(context)), this.words);
  }

  clear(): void {
    this.callout = undefined;
    this.ring.at = -Infinity;
  }

  react({ callout, ring }: Cue, value: number, tick: number): void {
    if (ring) this.ring = { ink: ring, at: tick };
    if (!callout) return;
    const age = tick - this.calledAt;
    const shown = this.callout && age < this.callout.ticks ? this.callout : undefined;
    const isKept =
      shown && (shown.isFirm ? !callout.isFirm : age < MERGE_TICKS && callout.ticks < shown.ticks);
    this.value = value + (shown && (isKept || age < MERGE_TICKS) ? this.value : 0);
    if (!isKept) this.calledAt = tick;
    const { sprite, text = '', ink } = (this.callout = isKept ? shown : callout);
    this.bigWord.visible = sprite !== undefined;
    if (sprite) this.bigWord.show(this.atlas.image, sprite, 0);
    this.smallWord.write(text, ink);
    this.points.write(this.value > 0 ? `+${this.value}` : '', INKS.cream);
    this.bigWord.y = this.smallWord.y = this.value > 0 ? -WORDS.lineHeight : 0;
  }

  update(frame: FrameContext): void {
    const { words, callout } = this;
    this.frame = frame;
    this.x = frame.heroX;
    this.y = frame.heroY;
    const age = frame.tick - this.calledAt;
    words.visible = callout !== undefined && age < callout.ticks;
    if (!callout || !words.visible) return;
    const width = callout.sprite ? LAYOUTS[callout.sprite].width : this.smallWord.width;
    const risen = frame.reducedMotion ? 1 : Math.min(1, age / RISE.ticks);
    const tallest = WORDS.lineHeight + LAYOUTS['word-whisker'].height;
    words.x = Math.max(WORDS.right - width, frame.left + WORDS.screenMargin - this.x);
    words.y = Math.max(
      WORDS.bottom + Math.round(RISE.pixels * (1 - risen)),
      frame.top + tallest - this.y,
    );
    this.points.x = Math.max(0, WORDS.right - words.x - this.points.width);
    words.alpha = Math.min(1, (callout.ticks - age) / FADE_TICKS);
  }

  private paintRings(context: CanvasRenderingContext2D): void {
    const { tick, run, reducedMotion } = this.frame;
    const age = (tick - this.ring.at) / RING.ticks;
    context.translate(0, -toPixels(run.world.rules.chestHeight));
    if (run.state.tally?.zoomLeft && run.state.outcome === 'running') {
      const turn = reducedMotion ? 0 : Math.floor(tick / GLOW.ticksPerStep);
      const dashes = circleOf(GLOW.radius).filter(
        (_, at) => (at + turn) % (2 * GLOW.dash) < GLOW.dash + 2,
      );
      stamp(context, dashes, INKS.fish, 2);
    }
    if (age >= 1) return;
    const eased = reducedMotion ? 1 / 2 : 1 - (1 - age) ** 2;
    const radius = Math.round(RING.from + (RING.to - RING.from) * eased);
    stamp(context, circleOf(radius), this.ring.ink, age < 1 / 2 ? 2 : 1);
    const rays = Array.from({ length: RING.rayLength }, (_, out) => {
      const circle = circleOf(radius + RING.rayLength + out);
      return circle.filter((_, at) => (at * RING.rays) % circle.length < RING.rays);
    });
    stamp(context, rays.flat(), INKS.cream);
  }
}
