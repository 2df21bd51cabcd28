// The strip under the board: the whole area at a glance. Touching it moves the board there.

import { Component, createRef, type VNode } from 'preact';
import { widthOf } from '../../../core/editing/area-edits';
import { groundAt } from '../../../core/editing/places';
import type { AreaSketch } from '../../../core/level/sketch';
import { clamp } from '../../../core/physics/numbers';
import type { EditorDocument, MarkedPlace } from '../editor-document';
import { drawMiniature } from './miniature';

interface Props {
  readonly doc: EditorDocument;
  /** Where the verdict finds fault. */
  readonly trouble: MarkedPlace | null;
  readonly onMove: () => void;
}

/** In columns: it shows this far past the map's end, where the finish can be put. */
const PAST_THE_END = 12;
/** How many boards' widths a key moves by. */
const KEY_TRAVELS: Partial<Record<string, number>> = {
  ArrowLeft: -0.5,
  ArrowRight: 0.5,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export class Overview extends Component<Props> {
  private readonly canvas = createRef<HTMLCanvasElement>();
  private drawn: AreaSketch | undefined;

  private get columns(): number {
    return widthOf(this.props.doc.area) + PAST_THE_END;
  }

  override componentDidUpdate(): void {
    const canvas = this.canvas.current as HTMLCanvasElement;
    const { area, isDrawing } = this.props.doc;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (isDrawing || (area === this.drawn && canvas.width === width)) return;
    drawMiniature(Object.assign(canvas, { width, height }), area, { first: 0, end: this.columns });
    this.drawn = area;
  }

  override render({ doc, trouble }: Props): VNode {
    const { selection, areaIndex } = doc;
    const { left, columns, middleColumn } = doc.viewport;
    return (
      <div class="overview">
        <canvas
          ref={this.canvas}
          tabIndex={0}
          role="slider"
          aria-label="Overview"
          aria-valuenow={clamp(Math.round(middleColumn), 0, this.columns)}
          aria-valuemax={this.columns}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            this.follow(event);
          }}
          onPointerMove={(event) => event.buttons > 0 && this.follow(event)}
          onKeyDown={(event) => this.takeKey(event)}
        />
        {selection && <i class="selected" style={this.placeOf(selection.first, selection.end)} />}
        <i class="in-view" style={this.placeOf(left, left + columns)} />
        {trouble?.area === areaIndex && (
          <i class="trouble" style={this.placeOf(trouble.column, trouble.column + 1)} />
        )}
      </div>
    );
  }

  private placeOf(first: number, end: number): { left: string; width: string } {
    const [from = 0, to = 0] = [first, end].map((at) => 100 * clamp(at / this.columns, 0, 1));
    return { left: `${from}%`, width: `${to - from}%` };
  }

  private follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    this.goTo(((clientX - left) / width) * this.columns);
  }

  private takeKey(event: KeyboardEvent): void {
    const travel = KEY_TRAVELS[event.key];
    if (!travel) return;
    event.preventDefault();
    event.stopPropagation();
    const { middleColumn, columns } = this.props.doc.viewport;
    this.goTo(Math.min(middleColumn + columns * travel, widthOf(this.props.doc.area)));
  }

  private goTo(wanted: number): void {
    const { doc, onMove } = this.props;
    const { area, viewport } = doc;
    const column = clamp(wanted, 0, this.columns);
    viewport.travelTo({ column, storey: groundAt(area, Math.floor(column)) });
    viewport.keepNear(widthOf(area), area.rows.length);
    onMove();
  }
}
