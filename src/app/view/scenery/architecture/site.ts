// One platform as a place: paints any part of its buildings, and keeps what lives on them.

import { TILE_PIXELS as CELL } from '../../../../core/rules/units';
import type { Platform } from '../../../../core/sim/platform';
import type { Atlas } from '../../atlas';
import { toPixels, type Edges, type FrameContext } from '../../frame-context';
import type { Architect, Painted, Site } from '../theme';
import type { house } from './home';
import { attic, isLookingBack } from './opening';
import { Pen, type Actor, type Piece, type Street } from './pen';
import { survey, type Architecture } from './survey';

/** Pieces are listed by strips of this width, so that painting costs the same in any level. */
const STRIP = 8 * CELL;
/** An actor starts when the cat is this near, and strays no further than `reach` from its place. */
const ACTORS = { shyness: 72, reach: 280 };
/** The share of the way home from which its house is fetched. */
const HOME_FETCHED_FROM = 0.5;

interface Resident extends Piece {
  /** On the animation clock. */
  startledAt: number;
}

let home: { house: typeof house } | undefined;

class BuiltSite implements Site, Street {
  readonly top: number;
  private readonly pen: Pen;
  private readonly strips = new Map<number, Piece[]>();
  private readonly residents = new Map<string, Resident>();
  private readonly isOpening: boolean;
  private readonly lacksHome: boolean;
  private frame!: FrameContext;
  private screen!: Edges;
  private firstSeenAt = Infinity;
  /** The furthest that the cat has come, and how much further the part being painted holds. */
  private catX = -Infinity;
  private until = Infinity;

  constructor(platform: Platform, atlas: Atlas, style: Architecture, seed: number) {
    const { plan, things } = platform;
    const { props, supports, walls } = survey(platform, style, seed);
    const roof = toPixels(plan.entry.y - plan.y);
    // Without it a night still ends, on a bare roof. The next platform asks again.
    if (!home && (plan.wayHome?.to ?? 0) > HOME_FETCHED_FROM)
      import('./home').then((module) => (home = module)).catch(() => undefined);

    this.isOpening = plan.serial === 0 && plan.wayHome !== undefined;
    let pieces = [...(plan.setPiece ? [] : props), ...supports, ...walls];
    if (this.isOpening) pieces = [attic(-toPixels(plan.x), roof), ...supports, ...walls];
    const isHome = things.some(({ kind }) => kind === 'home');
    if (isHome && home) pieces = home.house(roof, plan.endColumn * CELL);
    this.lacksHome = isHome && !home;

    this.pen = new Pen(atlas, this);
    this.top = pieces.reduce((top, { bounds }) => Math.min(top, bounds.top), 0);
    for (const piece of pieces) {
      const { left, right } = piece.bounds;
      for (let strip = Math.floor(left / STRIP); strip * STRIP < right; strip++) {
        if (!this.strips.get(strip)?.push(piece)) this.strips.set(strip, [piece]);
      }
    }
  }

  get isOutdated(): boolean {
    return this.lacksHome && home !== undefined;
  }

  update(frame: FrameContext, screen: Edges): void {
    this.frame = frame;
    this.screen = screen;
    this.firstSeenAt = Math.min(this.firstSeenAt, frame.tick);
    this.catX = Math.max(this.catX, frame.heroX - frame.left + screen.left);
    if (this.isOpening) frame.isLookingBack = isLookingBack(frame.tick - this.firstSeenAt, frame);
  }

  paint(context: CanvasRenderingContext2D, area: Edges): Painted {
    const { pen } = this;
    pen.context = context;
    pen.strokes = 0;
    this.until = Infinity;
    for (let strip = Math.floor(area.left / STRIP); strip * STRIP < area.right; strip++) {
      const left = Math.max(area.left, strip * STRIP);
      const part = { ...area, left, right: Math.min(area.right, (strip + 1) * STRIP) };
      for (const piece of this.strips.get(strip) ?? []) pen.draw(piece, part);
    }
    return { isEmpty: pen.strokes === 0, until: this.until };
  }

  drawLife(context: CanvasRenderingContext2D): void {
    const { pen, screen, frame } = this;
    pen.context = context;
    for (const resident of this.residents.values()) {
      if (resident.x - ACTORS.shyness < this.catX)
        resident.startledAt = Math.min(resident.startledAt, frame.tick);
      pen.draw(resident, screen);
    }
  }

  hasCatPassed(x: number): boolean {
    if (x > this.catX) this.until = Math.min(this.until, x);
    return x <= this.catX;
  }

  settle(actor: Actor, x: number, y: number): void {
    const key = [x, y].join();
    if (this.residents.has(key)) return;
    const { reach } = ACTORS;
    const resident: Resident = {
      design: (pen) => actor(pen, Math.max(-1, this.frame.tick - resident.startledAt), this.frame),
      x,
      y,
      width: 0,
      seed: x,
      bounds: { left: x - reach, right: x + reach, top: y - reach, bottom: y + reach },
      startledAt: Infinity,
    };
    this.residents.set(key, resident);
  }
}

export function architectOf(style: Architecture): Architect {
  return (platform, atlas, seed) => new BuiltSite(platform, atlas, style, seed);
}
