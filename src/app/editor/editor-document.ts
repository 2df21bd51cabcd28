// One level being edited: its timeline, the area and tool in hand, and the stroke under way.

import { labelAt } from '../../core/editing/area-edits';
import { areaBehind, cellOf, siteOf, type Site } from '../../core/editing/brushes';
import { hintSite, withHint } from '../../core/editing/dab';
import { differenceOf, type Patch } from '../../core/editing/difference';
import { NO_SHIFT, shifted, type Change } from '../../core/editing/growing';
import type { History } from '../../core/editing/history';
import { groundAt, type Stretch } from '../../core/editing/places';
import type { Version } from '../../core/editing/versions';
import { LEVEL_LIMITS } from '../../core/level/limits';
import { cellsWith } from '../../core/level/read-map';
import { symbolAt, type AreaSketch, type Sketch } from '../../core/level/sketch';
import { SYMBOLS } from '../../core/level/symbols';
import { asOneLine } from '../../core/level/write-level';
import { BoardViewport } from './board-viewport';
import { removing, sparing, stepTaken, type Remark } from './remarks';
import { PaintStroke, SelectStroke } from './strokes';
import { Timeline, type TimelineKeeper } from './timeline';
import { DOOR, HINT, PLAY_HERE, ROOF, SELECT, type Tool } from './tools';

/** In cells from an area's top left. */
export interface MarkedPlace {
  readonly area: number;
  readonly column: number;
  /** Absent for a whole column. */
  readonly row?: number;
}

export interface DocumentOwner extends TimelineKeeper {
  /** Something other than the board's picture has changed. */
  refresh(): void;
  askForHint(site: Site): void;
  playFrom(site: Site): void;
}

export class EditorDocument {
  tool: Tool = ROOF;
  /** The last tool that was taken from the palette. */
  paintingTool: Tool = ROOF;
  areaIndex = 0;
  /** What is said of the last thing that was done. */
  remark: Remark | null = null;
  /** What Undo or Redo has just changed. */
  patch: Patch | null = null;
  private selected: Stretch | null = null;
  private timeline: Timeline;
  /** By area name, so that each is as it was left. */
  private readonly viewports = new Map<string, BoardViewport>();
  private boardSize = { width: 0, height: 0 };
  private stroke: PaintStroke | SelectStroke | null = null;

  /** @throws LevelError */
  constructor(
    text: string,
    private readonly client: DocumentOwner,
    history?: History<Version>,
  ) {
    this.timeline = new Timeline(text, client, history);
  }

  /** With the stroke that is under way. */
  get sketch(): Sketch {
    return this.stroke?.change.sketch ?? this.timeline.sketch;
  }

  get selection(): Stretch | null {
    return this.stroke instanceof SelectStroke ? this.stroke.stretch : this.selected;
  }

  get text(): string {
    return this.timeline.text;
  }

  get area(): AreaSketch {
    return this.sketch.areas[this.areaIndex] ?? this.sketch.areas[0];
  }

  /** What the tool in hand does, or why it does nothing here. */
  get help(): string {
    if (this.tool === SELECT && this.selected) {
      const isOneEnd = this.selected.end - this.selected.first === 1;
      return isOneEnd ? 'Touch the other end' : 'Drag it to move it, or drag its ends';
    }
    if (this.tool !== DOOR) return this.tool.help;
    if (this.areaIndex > 0) return 'A room has no doors. Its finish leads back.';
    const isFull = this.sketch.areas.length >= LEVEL_LIMITS.areas;
    return isFull ? 'No more will fit. Touch one to go in.' : DOOR.help;
  }

  /** A stroke has changed the map, and is not yet kept. */
  get isDrawing(): boolean {
    return this.sketch !== this.timeline.sketch;
  }

  get canUndo(): boolean {
    return this.timeline.history.canUndo;
  }

  get canRedo(): boolean {
    return this.timeline.history.canRedo;
  }

  get viewport(): BoardViewport {
    return this.viewportFor(this.boardSize.width, this.boardSize.height);
  }

  /** In the middle of the board. */
  get groundInView(): Site {
    const column = this.viewport.middleColumn;
    return { column, storey: groundAt(this.area, Math.floor(column)) };
  }

  /** The viewport on the present area, for a board of this size. It first shows the start. */
  viewportFor(width: number, height: number): BoardViewport {
    this.boardSize = { width, height };
    const { area } = this;
    const known = this.viewports.get(area.name);
    const viewport = Object.assign(known ?? new BoardViewport(), this.boardSize);
    if (known) return viewport;
    const [start] = cellsWith(SYMBOLS.start, area.rows);
    viewport.lookOnFrom(start ? siteOf(area, start) : NO_SHIFT);
    // Until the board has a size, there is no saying what it should show.
    if (height > 0) this.viewports.set(area.name, viewport);
    return viewport;
  }

  show({ area, column, row }: MarkedPlace): void {
    this.enter(area);
    const storey =
      row === undefined ? groundAt(this.area, Math.floor(column)) : this.area.rows.length - row;
    this.viewport.lookCloselyAt({ column, storey });
    this.client.refresh();
  }

  take(tool: Tool): void {
    this.tool = tool;
    if (tool.brush) {
      this.paintingTool = tool;
      this.selected = null;
      this.viewport.unframe(this.groundInView);
    }
    this.say(null);
  }

  select(stretch: Stretch | null): void {
    this.selected = stretch;
    this.take(SELECT);
  }

  say(remark: Remark | null): void {
    this.remark = remark;
    this.patch = null;
    this.client.refresh();
  }

  enter(areaIndex: number): void {
    this.cancelStroke();
    if (areaIndex !== this.areaIndex) this.selected = null;
    this.areaIndex = areaIndex;
    this.say(null);
  }

  /** Begins a stroke, or carries it on. */
  drawTo(site: Site): void {
    const { tool, sketch, area, areaIndex, selected, viewport } = this;
    const before = this.stroke?.change.shift ?? NO_SHIFT;
    this.stroke?.moveTo(shifted(site, before, -1));
    this.stroke ??=
      tool === SELECT
        ? new SelectStroke(sketch, area, selected, site, viewport.thumbReach)
        : new PaintStroke(tool, sketch, areaIndex, site);
    viewport.follow(shifted(this.stroke.change.shift, before, -1));
  }

  cancelStroke(): void {
    if (this.stroke) this.viewport.follow(shifted(NO_SHIFT, this.stroke.change.shift, -1));
    this.stroke = null;
  }

  /** A whole stroke is one step of the history. */
  endStroke(): void {
    const { stroke } = this;
    if (!stroke) return;
    const isIdle = !this.isDrawing;
    this.cancelStroke();
    if (stroke instanceof SelectStroke) {
      const isMoved = this.commit(stroke.change);
      if (isMoved || isIdle) this.select(stroke.stretch);
      if (isMoved) this.say({ text: 'Moved the stretch.', offersUndo: true });
      return;
    }
    const { tool, change, last } = stroke;
    const isChanged = this.commit(change);
    if (change.spared && isIdle) this.say(sparing(change.spared));
    if (tool === PLAY_HERE) this.client.playFrom(last);
    if (tool === HINT) this.client.askForHint(hintSite(this.area, last));
    if (tool !== DOOR || this.areaIndex > 0) return;
    if (isChanged) return this.say({ text: 'It has a secret room. Touch the door to go in.' });
    const behind = areaBehind(this.sketch, last);
    if (behind > 0) this.enter(behind);
  }

  /** Keeps a change to the present area, and says if anything precious went. */
  commit(change: Change): boolean {
    const { sketch: before, viewport } = this;
    const isKept = this.timeline.commit(change);
    if (isKept) viewport.follow(change.shift);
    this.say(removing(before, this.sketch));
    return isKept;
  }

  hintAt(site: Site): string | undefined {
    const cell = cellOf(this.area, site);
    return symbolAt(this.area, cell) === SYMBOLS.hint ? labelAt(this.area, cell)?.text : undefined;
  }

  setHint(site: Site, words: string): void {
    if (asOneLine(words) !== (this.hintAt(site) ?? ''))
      this.commit(withHint(this.sketch, this.areaIndex, site, words));
  }

  set(setting: 'title' | 'district' | 'speed', typed: string): void {
    const { settings } = this.sketch;
    const value = asOneLine(typed);
    if (value === (settings[setting] ?? '')) return;
    const sketch = { ...this.sketch, settings: { ...settings, [setting]: value } };
    this.timeline.commit({ sketch, shift: NO_SHIFT }, setting);
    this.say(null);
  }

  /**
   * Shows a text that was changed elsewhere, in the same view. Undo cannot go back past it.
   * @throws LevelError
   */
  replace(text: string): void {
    const timeline = new Timeline(text, this.client);
    const { name } = this.area;
    this.cancelStroke();
    this.timeline = timeline;
    this.enterNamed(name);
  }

  undo(): void {
    this.travel('undo');
  }

  redo(): void {
    this.travel('redo');
  }

  /** Goes to where the step changed something, in whichever area, and marks it. */
  private travel(way: 'undo' | 'redo'): void {
    this.cancelStroke();
    const { sketch: before, area } = this;
    const shift = this.timeline.travel(way);
    if (!shift) return;
    const patch = differenceOf(before, this.sketch, shift);
    const { name } = (patch && this.sketch.areas[patch.area]) ?? area;
    const wasSeen = this.viewports.has(name);
    this.enterNamed(name);
    if (wasSeen) this.viewport.follow(shift);
    if (patch) this.viewport.bringIn(patch, groundAt(this.area, patch.first));
    this.remark = stepTaken(way, before, this.sketch, name === area.name ? undefined : name);
    this.patch = patch;
    this.client.refresh();
  }

  /** Or the main area, if that one has gone. */
  private enterNamed(name: string): void {
    const index = this.sketch.areas.findIndex((area) => area.name === name);
    this.selected = null;
    this.enter(Math.max(0, index));
  }
}
