// Dresses the set pieces that are near the screen. Without its art, one is its plain tiles.

import type { SetPiece } from '../../../core/content/set-pieces';
import { seconds } from '../../../core/rules/units';
import type { PlacedThing } from '../../../core/sim/platform';
import { setPiecesOn } from '../../content/set-piece';
import { Batch } from '../batch';
import { PREPARING_DISTANCE, toPixels, type FrameContext } from '../frame-context';
import type { PlatformView } from '../platform-view';
import type { SetPieceArt, Staging } from './art';
import { LiveStaging } from './staging';
import { Studio } from './studio';

/** Art may reach this far beyond the ends of its stretch. */
const OVERHANG = 320;
/** Until then, the connection and the CPU are left to the start of the run and its music. */
const SETTLING_TICKS = seconds(2);

interface Shown {
  readonly art: SetPieceArt;
  readonly staging: LiveStaging;
}

export class SetPieceView {
  readonly studio = new Studio();
  /** Goes in the world, over the hero. */
  readonly over = new Batch((context) =>
    this.drawEach(context, ({ art, staging }) => art.over?.(context, staging)),
  );
  /** Goes in its platform's container, under all else. */
  private readonly behind = new Batch((context) =>
    this.drawEach(context, ({ art, staging }) => {
      art.behind(context, staging);
      if (art.drawsGround) staging.drawEdges(context);
    }),
  );
  private readonly amid = new Batch((context) =>
    this.drawEach(context, ({ art, staging }) => art.amid?.(context, staging)),
  );
  private readonly stagings = new WeakMap<PlacedThing, LiveStaging>();
  private readonly wanted = new Map<SetPiece, boolean>();
  private readonly shown: Shown[] = [];

  constructor(private readonly shake: Staging['shake']) {}

  beginFrame(): void {
    this.studio.prepare(this.wanted);
    this.wanted.clear();
    this.shown.length = 0;
    this.over.visible = false;
  }

  update(frame: FrameContext, view: PlatformView): void {
    const { platform } = view;
    if (!platform) return;
    for (const thing of setPiecesOn(platform)) {
      const ahead = toPixels(thing.left) - frame.right;
      if (ahead > PREPARING_DISTANCE || toPixels(thing.right) + OVERHANG < frame.left) continue;
      if (ahead > OVERHANG && frame.run.state.tick < SETTLING_TICKS) continue;
      this.wanted.set(thing.text, ahead <= OVERHANG);
      const art = this.studio.artOf(thing.text);
      if (!art || ahead > OVERHANG) continue;
      const staging = this.stagings.get(thing) ?? new LiveStaging(platform, thing, this.shake);
      this.stagings.set(thing, staging);
      staging.update(frame);
      this.shown.push({ art, staging });
      if (this.behind.parent !== view) view.addChildAt(this.behind, 0);
      view.addMarker(this.amid);
      Object.assign(this.over, { x: view.x, y: view.y, visible: true });
      view.visible = true;
      if (!art.drawsGround) continue;
      view.dressed.push(...staging.ownLifts);
      const { origin, from, to } = staging;
      if (!staging.needsTerrain) view.buildings.leaveOut(origin.x + from, origin.x + to);
    }
  }

  private drawEach(context: CanvasRenderingContext2D, draw: (shown: Shown) => void): void {
    for (const shown of this.shown) {
      context.save();
      context.translate(shown.staging.origin.x, shown.staging.origin.y);
      draw(shown);
      context.restore();
    }
  }
}
