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
  private readonly window = createRef<HTMLElement>();
  private drawn: AreaSketch | undefined;

  private get columns(): number {
    return widthOf(this.props.doc.area) + PAST_THE_END;
  }

  /** The board calls this whenever it has been painted. */
  paint(): void {
    const [canvas, window] = [this.canvas.current, this.window.current];
    if (!canvas || !window) return;
    const { area, viewport } = this.props.doc;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (area !== this.drawn || canvas.width !== width) {
      drawMiniature(Object.assign(canvas, { width, height }), area, {
        first: 0,
        end: this.columns,
      });
      this.drawn = area;
    }
    Object.assign(window.style, this.placeOf(viewport.left, viewport.left + viewport.columns));
    const middle = Math.round(viewport.left + viewport.columns / 2);
    canvas.ariaValueNow = `${clamp(middle, 0, this.columns)}`;
  }

  override render({ doc, trouble }: Props): VNode {
    const { selection, areaIndex } = doc;
    return (
      <div class="overview">
        <canvas
          ref={this.canvas}
          tabIndex={0}
          role="slider"
          aria-label="Overview"
          aria-valuenow={0}
          aria-valuemax={this.columns}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            this.follow(event);
          }}
          onPointerMove={(event) => event.buttons > 0 && this.follow(event)}
          onKeyDown={(event) => this.takeKey(event)}
        />
        {selection && <i class="selected" style={this.placeOf(selection.first, selection.end)} />}
        <i class="in-view" ref={this.window} />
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
    const { left, columns } = this.props.doc.viewport;
    this.goTo(Math.min(left + columns * (0.5 + travel), widthOf(this.props.doc.area)));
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
