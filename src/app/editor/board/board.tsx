// The canvas that a level is drawn on. It is painted only when something has changed.

import { Component, createRef, type VNode } from 'preact';
import { widthOf } from '../../../core/editing/area-edits';
import type { Site } from '../../../core/editing/brushes';
import type { District } from '../../../core/level/districts';
import type { Point } from '../../../core/physics/box';
import type { Review } from '../../workers/review';
import type { EditorDocument } from '../editor-document';
import type { BoardViewport } from '../board-viewport';
import { MOVE } from '../tools';
import type { Art } from './art';
import { listenForGestures, type Gestures } from './gestures';
import { MapPicture } from './map-picture';
import { ReviewOverlay } from './review-overlay';

interface Props {
  readonly doc: EditorDocument;
  readonly art: Art;
  readonly district: District;
  readonly review: Review | null;
}

/** Finer than this costs a phone much and shows little. */
const MOST_PIXEL_RATIO = 2;
const KEY_STEPS: Partial<Record<string, Site>> = {
  ArrowLeft: { column: -1, storey: 0 },
  ArrowRight: { column: 1, storey: 0 },
  ArrowUp: { column: 0, storey: 1 },
  ArrowDown: { column: 0, storey: -1 },
};
const ZOOM_STEP = 1.25;
const KEY_ZOOMS: Partial<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

export class Board extends Component<Props> implements Gestures {
  private readonly canvas = createRef<HTMLCanvasElement>();
  private readonly picture = new MapPicture(this.props.art);
  private readonly sizeWatcher = new ResizeObserver(() => this.paint());
  private stopListening: (() => void) | undefined;
  private frame = 0;
  /** The cell that the keys act on, once they have been used. */
  private cursor: Site | null = null;

  get isMoving(): boolean {
    return this.props.doc.tool === MOVE;
  }

  private get viewport(): BoardViewport {
    const { clientWidth = 0, clientHeight = 0 } = this.canvas.current ?? {};
    return this.props.doc.viewportFor(clientWidth, clientHeight);
  }

  override componentDidMount(): void {
    const canvas = this.canvas.current as HTMLCanvasElement;
    this.stopListening = listenForGestures(canvas, this);
    this.sizeWatcher.observe(canvas);
    canvas.addEventListener('contextrestored', () => this.paintSoon());
  }

  override componentDidUpdate(): void {
    this.paintSoon();
  }

  override componentWillUnmount(): void {
    this.stopListening?.();
    this.sizeWatcher.disconnect();
    this.props.doc.cancelStroke();
    cancelAnimationFrame(this.frame);
  }

  override render(): VNode {
    return (
      <canvas
        ref={this.canvas}
        tabIndex={0}
        role="application"
        aria-label="The map. Arrow keys move, Enter uses the tool, plus and minus zoom."
        onMouseDown={({ currentTarget }) => currentTarget.focus()}
        onKeyDown={(event) => this.takeKey(event)}
      />
    );
  }

  drawTo(point: Point): void {
    this.cursor = null;
    this.props.doc.drawTo(this.viewport.siteAt(point));
    this.paintSoon();
  }

  endStroke(): void {
    this.props.doc.endStroke();
    this.paintSoon();
  }

  cancelStroke(): void {
    this.props.doc.cancelStroke();
    this.paintSoon();
  }

  slide(dx: number, dy: number): void {
    this.moveView((viewport) => viewport.slide(dx, dy));
  }

  zoom(factor: number, about: Point): void {
    this.moveView((viewport) => viewport.zoom(factor, about));
  }

  private moveView(move: (viewport: BoardViewport) => void): void {
    const { viewport } = this;
    const { area } = this.props.doc;
    move(viewport);
    viewport.keepNear(widthOf(area), area.rows.length);
    this.paintSoon();
  }

  private takeKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { viewport } = this;
    const middle = { x: viewport.width / 2, y: viewport.height / 2 };
    const from = this.cursor ?? viewport.siteAt(middle);
    const [step, factor] = [KEY_STEPS[event.key], KEY_ZOOMS[event.key]];
    if (step) {
      const column = Math.max(0, from.column + step.column);
      this.cursor = { column, storey: Math.max(0, from.storey + step.storey) };
      viewport.reveal(this.cursor);
      this.paintSoon();
    } else if (factor) {
      this.zoom(factor, middle);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.props.doc.drawTo((this.cursor = from));
      this.endStroke();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private paintSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const canvas = this.canvas.current;
    const context = canvas?.getContext('2d', { alpha: false });
    if (!canvas || !context || canvas.clientHeight === 0) return;
    const { viewport } = this;
    const { doc, district, review } = this.props;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [
      Math.round(viewport.width * ratio),
      Math.round(viewport.height * ratio),
    ];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);

    this.picture.draw(context, doc.area, viewport, district);
    const overlay = new ReviewOverlay(context, viewport, doc.area, doc.areaIndex);
    // A stroke has already made the review out of date.
    if (review && !doc.isDrawing) overlay.drawReview(review);
    if (this.cursor) overlay.drawFrame(this.cursor);
  }
}
