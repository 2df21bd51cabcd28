// A small picture of a map, for a list of them.

import { Component, createRef, type VNode } from 'preact';
import { widthOf } from '../../../core/editing/area-edits';
import { busiestStretch } from '../../../core/editing/places';
import type { AreaSketch } from '../../../core/level/sketch';
import { drawMiniature } from '../board/miniature';

interface Props {
  readonly area: AreaSketch;
  /** Of a longer map it shows the busiest part. */
  readonly mostColumns: number;
}

/** It is drawn at the size that it has on the page, once it first comes into view. */
export class Picture extends Component<Props> {
  private readonly canvas = createRef<HTMLCanvasElement>();
  private watcher: IntersectionObserver | undefined;

  override componentDidMount(): void {
    this.watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.paint(),
    );
    this.watcher.observe(this.canvas.current as HTMLCanvasElement);
  }

  override componentDidUpdate({ area }: Props): void {
    if (area !== this.props.area) this.paint();
  }

  override componentWillUnmount(): void {
    this.watcher?.disconnect();
  }

  override render(): VNode {
    return <canvas class="miniature" ref={this.canvas} />;
  }

  private paint(): void {
    const canvas = this.canvas.current as HTMLCanvasElement;
    const { area, mostColumns } = this.props;
    Object.assign(canvas, { width: canvas.clientWidth, height: canvas.clientHeight });
    drawMiniature(canvas, area, busiestStretch(area, Math.min(mostColumns, widthOf(area))));
  }
}
