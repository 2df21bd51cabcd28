// Marks the player's best distance in the world: a line of lights, with a flag where there is roof.

import Container from '@createjs/easeljs/src/display/Container';
import { TILE } from '../../core/rules/units';
import { LAYOUTS, type Atlas } from './atlas';
import { AtlasSprite } from './atlas-sprite';
import { Batch } from './batch';
import { frameEvery, toPixels, type FrameContext } from './frame-context';
import type { PlatformView } from './platform-view';
import { surfaceAt } from './surfaces';

const LINE = { colour: '#5ee6d080', dash: 3, period: 10, ticksPerPixel: 3 };
const TICKS_PER_FRAME = 9;

export class BestMarker extends Container {
  /** 0 for no marker. */
  metres = 0;
  private readonly flag = new AtlasSprite();
  private lineTop = 0;
  private lineBottom = 0;

  constructor(private readonly atlas: Atlas) {
    super();
    this.addChild(new Batch((context) => this.drawLine(context)), this.flag);
  }

  /** Call it for each platform in turn. It moves into the view of the one that it is over. */
  update(frame: FrameContext, view: PlatformView): void {
    // Where the record falls: the end of its last metre.
    const at = (this.metres + 1) * TILE;
    const worldX = toPixels(at);
    this.visible =
      this.metres > 0 && worldX >= frame.left - LAYOUTS['best-flag'].width && worldX <= frame.right;
    if (!this.visible || worldX - view.x < view.left || worldX - view.x >= view.end) return;

    view.addMarker(this);
    const { platforms, current } = frame.run.world;
    const roof = surfaceAt(platforms, at, current.plan.entry.y);
    this.x = worldX - view.x;
    this.flag.visible = roof !== null;
    this.flag.y = toPixels(roof ?? 0) - view.y;
    this.flag.show(this.atlas.image, 'best-flag', frameEvery(frame, TICKS_PER_FRAME));
    const drift = frame.reducedMotion ? 0 : frameEvery(frame, LINE.ticksPerPixel) % LINE.period;
    this.lineBottom = (roof === null ? view.screen.bottom : this.flag.y - LINE.dash) - drift;
    this.lineTop = view.screen.top - LINE.dash;
  }

  private drawLine(context: CanvasRenderingContext2D): void {
    context.fillStyle = LINE.colour;
    context.beginPath();
    for (let y = this.lineBottom; y > this.lineTop; y -= LINE.period)
      context.rect(0, y, 1, LINE.dash);
    context.fill();
  }
}
