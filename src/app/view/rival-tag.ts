// A rival's name and lead, on a plate that follows it along the walls, where it covers none of the
// way ahead. When the rival is out of sight, the plate waits at that edge of the screen.

import Bitmap from '@createjs/easeljs/src/display/Bitmap';
import { clamp } from '../../core/physics/numbers';
import { px, TILE } from '../../core/rules/units';
import { INKS } from '../content/inks';
import { toPixels, type FrameContext } from './frame-context';
import { SHADE } from './scenery/themes';
import type { Rival } from './scene';
import { surfaceAt } from './surfaces';

/** The pixel font has little but English, so the device's own draws the rest of a name. */
const FONT = '10px Whisker, system-ui, sans-serif';
const PLATE = { height: 15, baseline: 11, padding: 4, space: 4, widestName: 110 };
const SCREEN_MARGIN = 2;
/** Of its top under the roof, which clears what hangs under a cable. */
const DEPTH = 34;
/** The share of the way there that it moves in a tick. */
const EASING = 0.1;
/** For that roof: pixels past the plate, and subpixels below the hero's own. */
const LOOK = { ahead: 48, down: 8 * TILE };
/** Any quicker, and the figure could not be read. */
const REPAINT_TICKS = 15;
/** A change of standing lights the plate for this long. */
const NEWS_TICKS = 80;

const NEWS = {
  ahead: (name: string) => [name, 'leads!'],
  behind: () => ['YOU LEAD!'],
  beaten: (name: string) => [name, 'beaten!'],
};
type Standing = keyof typeof NEWS;

/** A rival that has finished can be beaten only by finishing. */
function standingOf({ isAhead, isRunning, gap, state }: Rival): Standing {
  if (isAhead) return 'ahead';
  return isRunning || gap >= 0 || state.outcome === 'finished' ? 'behind' : 'beaten';
}

export class RivalTag extends Bitmap {
  words: readonly string[] = [];
  width = 0;
  private level: number | undefined;
  private paintedAt = -Infinity;
  private standing: Standing;
  private changedAt = -Infinity;

  constructor(private readonly rival: Rival) {
    super();
    this.standing = standingOf(rival);
  }

  /** @param rivalX From the screen's left edge, or null while its cat is not drawn. */
  update(frame: FrameContext, elapsed: number, rivalX: number | null): void {
    const { isAhead, isRunning } = this.rival;
    const standing = standingOf(this.rival);
    if (standing !== this.standing) [this.changedAt, this.paintedAt] = [frame.tick, -Infinity];
    this.standing = standing;
    const isNews = frame.tick - this.changedAt < NEWS_TICKS;
    // A rival whose run is over is a score to chase, until it has been passed.
    this.visible = frame.run.state.outcome === 'running' && (isRunning || isAhead || isNews);
    if (!this.visible) return;

    const across = frame.right - frame.left;
    const x = rivalX ?? (isNews ? frame.heroX - frame.left : isAhead ? Infinity : -Infinity);
    const side = x > across ? 1 : x < 0 ? -1 : 0;
    if (frame.tick - this.paintedAt >= REPAINT_TICKS) {
      this.paintedAt = frame.tick;
      this.paint(this.wordsFor(side, isNews), isNews);
    }
    this.x = clamp(x - (this.width >> 1), SCREEN_MARGIN, across - SCREEN_MARGIN - this.width);

    const roof = this.roofUnder(frame);
    this.level ??= roof;
    this.level += (roof - this.level) * Math.min(1, EASING * elapsed);
    const lowest = frame.bottom - SCREEN_MARGIN - PLATE.height;
    this.y = clamp(Math.round(this.level) + DEPTH, frame.top, lowest) - frame.top;
  }

  /** The lowest where the plate is and soon will be, since a ledge or a cable has a way beneath it. */
  private roofUnder({ run, left }: FrameContext): number {
    const { ledgeY } = run.state.hero;
    const roofs = [0, this.width, this.width + LOOK.ahead].flatMap(
      (along) =>
        surfaceAt(run.world.platforms, px(left + this.x + along), ledgeY + LOOK.down) ?? [],
    );
    return roofs.length > 0 ? toPixels(Math.max(...roofs)) : (this.level ?? toPixels(ledgeY));
  }

  private wordsFor(side: number, isNews: boolean): string[] {
    const { name, gap } = this.rival;
    if (isNews) return NEWS[this.standing](name);
    const figure = gap === 0 ? '' : `${gap > 0 ? '+' : ''}${gap}`;
    return [side < 0 ? '←' : '', name, figure, side > 0 ? '→' : ''].filter(Boolean);
  }

  /** Each part is drawn by itself, so that a name's own direction cannot reorder the others. */
  private paint(words: string[], isLit: boolean): void {
    if (words.join('\n') === this.words.join('\n')) return;
    this.words = words;
    const canvas = (this.image ??= document.createElement('canvas'));
    // Kept off the GPU, so that the words outlive a lost context.
    const options = { willReadFrequently: true };
    const context = canvas.getContext('2d', options) as CanvasRenderingContext2D;
    context.font = FONT;
    let end = PLATE.padding - PLATE.space;
    const parts = words.map((text) => {
      const width = Math.min(PLATE.widestName, Math.ceil(context.measureText(text).width));
      end += PLATE.space + width;
      return { text, width, x: end - width };
    });
    const [width, height] = [(this.width = end + PLATE.padding), PLATE.height];
    // Setting the size also clears it, and forgets the font.
    Object.assign(canvas, { width, height });
    context.font = FONT;

    const ink = this.rival.isAhead ? INKS.rival : INKS.graze;
    context.fillStyle = ink;
    context.fillRect(1, 0, width - 2, height);
    context.fillRect(0, 1, width, height - 2);
    context.fillStyle = SHADE;
    if (!isLit) context.fillRect(1, 1, width - 2, height - 2);
    context.fillStyle = isLit ? SHADE : ink;
    for (const { text, x, width } of parts) context.fillText(text, x, PLATE.baseline, width);
  }
}
