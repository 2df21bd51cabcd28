// The canvas that a level is drawn on. It is painted only when something has changed.

import { Component, createRef, type VNode } from 'preact';
import { widthOf } from '../../../core/editing/area-edits';
import type { Site } from '../../../core/editing/brushes';
import { shifted } from '../../../core/editing/growing';
import { stretchBetween } from '../../../core/editing/stretches';
import type { District } from '../../../core/level/districts';
import type { Point } from '../../../core/physics/box';
import { INKS } from '../../content/inks';
import type { Review } from '../../workers/review';
import type { EditorDocument } from '../editor-document';
import type { BoardViewport } from '../board-viewport';
import { KEY_STEPS } from '../shortcuts';
import { MOVE } from '../tools';
import { annotate } from './annotations';
import type { Art } from './art';
import { listenForGestures, type Gestures } from './gestures';
import { MapPicture } from './map-picture';
import { Pen } from './pen';
import { ReviewOverlay } from './review-overlay';
import { drawPatch, drawSelection } from './selection-overlay';

interface Props {
  readonly doc: EditorDocument;
  readonly art: Art;
  readonly district: District;
  readonly review: Review | null;
  /** The view or the stroke has moved. Its owner draws it, and the overview, again. */
  readonly onMove: () => void;
}

/** Finer than this costs a phone much and shows little. */
const MOST_PIXEL_RATIO = 2;
/** In CSS pixels: a drag that has come this near a side of the board slides it, by so much a frame. */
const EDGE_SLIDE = { width: 24, speed: 5 };
const ZOOM_STEP = 1.25;
const KEY_ZOOMS: Partial<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

export class Board extends Component<Props> implements Gestures {
  private readonly canvas = createRef<HTMLCanvasElement>();
  private readonly picture = new MapPicture(this.props.art);
  private readonly sizeWatcher = new ResizeObserver(() => {
    this.paint();
    this.props.onMove();
  });
  private stopListening: (() => void) | undefined;
  private frame = 0;
  /** The cell that the keys act on, once they have been used. */
  private cursor: Site | null = null;
  /** Where the stroke that is under way began, and where it is now. */
  private drag: { readonly from: Point; readonly to: Point } | null = null;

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
        aria-label="The map. Arrow keys move, Enter uses the tool, Shift and arrows select, plus and minus zoom."
        onMouseDown={({ currentTarget }) => currentTarget.focus()}
        onKeyDown={(event) => this.takeKey(event)}
      />
    );
  }

  drawTo(point: Point): void {
    this.cursor = null;
    this.drag = { from: this.drag?.from ?? point, to: point };
    this.props.doc.drawTo(this.viewport.siteAt(point));
    this.props.onMove();
  }

  endStroke(): void {
    this.drag = null;
    this.props.doc.endStroke();
    this.props.onMove();
  }

  cancelStroke(): void {
    this.drag = null;
    this.props.doc.cancelStroke();
    this.props.onMove();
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
    this.props.onMove();
  }

  private takeKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { viewport } = this;
    const middle = { x: viewport.width / 2, y: viewport.height / 2 };
    const from = this.cursor ?? viewport.siteAt(middle);
    const [step, factor] = [KEY_STEPS[event.key], KEY_ZOOMS[event.key]];
    if (step) {
      this.cursor = shifted(from, step);
      if (event.shiftKey && step.column !== 0)
        this.extendSelection(from.column, this.cursor.column);
      viewport.reveal(this.cursor);
      this.props.onMove();
    } else if (factor) {
      this.zoom(factor, middle);
    } else if (event.key === 'Enter' || event.key === ' ') {
      // The map may grow, which moves its cells under the cursor.
      const point = viewport.pointOf({ column: from.column + 0.5, storey: from.storey + 0.5 });
      this.props.doc.drawTo(from);
      this.endStroke();
      this.cursor = this.viewport.siteAt(point);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** If the cursor was at an end of the selection, that end goes with it. */
  private extendSelection(from: number, to: number): void {
    const { doc } = this.props;
    const { first, end } = doc.selection ?? { first: from, end: from + 1 };
    const anchor = from === first ? end - 1 : from === end - 1 ? first : from;
    doc.select(stretchBetween(doc.area, anchor, to));
  }

  /** Lets one thumb draw or select past what the board shows. */
  private slideAtEdge(): void {
    if (!this.drag) return;
    const { from, to } = this.drag;
    const sideOf = ({ x }: Point): number =>
      Number(x > this.viewport.width - EDGE_SLIDE.width) - Number(x < EDGE_SLIDE.width);
    const side = sideOf(to);
    if (side === 0 || side === sideOf(from)) return;
    this.slide(-side * EDGE_SLIDE.speed, 0);
    this.drawTo(to);
  }

  private paintSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.slideAtEdge();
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
    const pen = new Pen(context, viewport);
    annotate(pen, doc.area);
    if (doc.selection) drawSelection(pen, doc.selection);
    // A stroke has already made these out of date.
    if (!doc.isDrawing) {
      if (doc.patch) drawPatch(pen, doc.patch);
      if (review) new ReviewOverlay(pen, doc.area, doc.areaIndex).drawReview(review);
    }
    if (this.cursor) pen.frame(INKS.cream, pen.cellBox(this.cursor));
  }
}
