// One level being edited: its sketch and history, the tool in hand, and the stroke under way.

import { labelAt } from '../../core/editing/area-edits';
import {
  areaBehind,
  cellOf,
  paint,
  siteOf,
  withHintWords,
  type Brush,
  type Site,
} from '../../core/editing/brushes';
import { History } from '../../core/editing/history';
import { LEVEL_LIMITS } from '../../core/level/limits';
import { cellsWith } from '../../core/level/read-map';
import { readSketch } from '../../core/level/read-sketch';
import { symbolAt, type AreaSketch, type Sketch } from '../../core/level/sketch';
import { SYMBOLS } from '../../core/level/symbols';
import { asOneLine, writeLevel } from '../../core/level/write-level';
import { BoardViewport } from './board-viewport';
import { DOOR, HINT, PLAY_HERE, ROOF, type Tool } from './tools';

/** A text is kept as it came, comments and all, for as long as it is not edited. */
interface Version {
  readonly sketch: Sketch;
  readonly text: string;
}

/** In cells from an area's top left. */
export interface MarkedPlace {
  readonly area: number;
  readonly column: number;
  /** Absent for a whole column. */
  readonly row?: number;
}

export interface DocumentOwner {
  /** Gives false if there is no room for the text. */
  keep(text: string): boolean;
  /** Something other than the board's picture has changed. */
  refresh(): void;
  askForHint(site: Site): void;
  playFrom(site: Site): void;
}

export class EditorDocument {
  tool: Tool = ROOF;
  areaIndex = 0;
  private history: History<Version>;
  /** By area name, so that each is as it was left. */
  private readonly viewports = new Map<string, BoardViewport>();
  private boardSize = { width: 0, height: 0 };
  private stroke: { tool: Tool; sketch: Sketch; last: Site } | null = null;

  /** @throws LevelError */
  constructor(
    text: string,
    private readonly client: DocumentOwner,
  ) {
    this.history = new History({ sketch: readSketch(text), text });
  }

  /** With the stroke that is under way. */
  get sketch(): Sketch {
    return this.stroke?.sketch ?? this.history.present.sketch;
  }

  get text(): string {
    return this.history.present.text;
  }

  get area(): AreaSketch {
    return this.sketch.areas[this.areaIndex] ?? this.sketch.areas[0];
  }

  /** What the tool in hand does, or why it does nothing here. */
  get help(): string {
    if (this.tool !== DOOR) return this.tool.help;
    if (this.areaIndex > 0) return 'A room has no doors. Its finish leads back.';
    const isFull = this.sketch.areas.length >= LEVEL_LIMITS.areas;
    return isFull ? 'No more will fit. Touch one to go in.' : DOOR.help;
  }

  get isDrawing(): boolean {
    return this.stroke !== null;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  private get startSite(): Site {
    const [cell] = cellsWith(SYMBOLS.start, this.area.rows);
    return cell ? siteOf(this.area, cell) : { column: 0, storey: 0 };
  }

  /** The viewport on the present area, for a board of this size. It first shows the start. */
  viewportFor(width: number, height: number): BoardViewport {
    this.boardSize = { width, height };
    const known = this.viewports.get(this.area.name);
    const viewport = Object.assign(known ?? new BoardViewport(), this.boardSize);
    if (!known) viewport.lookOnFrom(this.startSite);
    this.viewports.set(this.area.name, viewport);
    return viewport;
  }

  show({ area, column, row }: MarkedPlace): void {
    this.enter(area);
    const storey = row === undefined ? this.startSite.storey : this.area.rows.length - row;
    this.viewportFor(this.boardSize.width, this.boardSize.height).lookAt({ column, storey });
  }

  take(tool: Tool): void {
    this.tool = tool;
    this.client.refresh();
  }

  enter(areaIndex: number): void {
    this.stroke = null;
    this.areaIndex = areaIndex;
    this.client.refresh();
  }

  /** Begins a stroke, or carries it on. */
  drawTo(site: Site, tool = this.tool): void {
    const { stroke, areaIndex } = this;
    const { sketch: base } = this.history.present;
    const paintWith = (brush: Brush): Sketch =>
      (tool.trails && stroke ? sitesBetween(stroke.last, site) : [site]).reduce(
        (sketch, next) => paint(sketch, areaIndex, brush, next),
        tool.trails && stroke ? stroke.sketch : base,
      );
    this.stroke = { tool, sketch: tool.brush ? paintWith(tool.brush) : base, last: site };
  }

  cancelStroke(): void {
    this.stroke = null;
  }

  /** A whole stroke is one step of the history. */
  endStroke(): void {
    if (!this.stroke) return;
    const { tool, sketch, last } = this.stroke;
    this.stroke = null;
    const isChanged = this.commit(sketch);
    if (tool === PLAY_HERE) this.client.playFrom(last);
    if (tool === HINT && this.hintAt(last) !== undefined) this.client.askForHint(last);
    if (tool !== DOOR || isChanged || this.areaIndex > 0) return;
    const behind = areaBehind(sketch, last);
    if (behind > 0) this.enter(behind);
  }

  hintAt(site: Site): string | undefined {
    const cell = cellOf(this.area, site);
    return symbolAt(this.area, cell) === SYMBOLS.hint ? labelAt(this.area, cell)?.text : undefined;
  }

  setHint(site: Site, words: string): void {
    this.commit(withHintWords(this.sketch, this.areaIndex, site, words));
  }

  set(setting: 'title' | 'district' | 'speed', typed: string): void {
    const { sketch } = this;
    const value = asOneLine(typed);
    if (value !== (sketch.settings[setting] ?? ''))
      this.commit({ ...sketch, settings: { ...sketch.settings, [setting]: value } });
  }

  /**
   * Shows a text that was changed elsewhere, in the same view. Undo cannot go back past it.
   * @throws LevelError
   */
  replace(text: string): void {
    const { name } = this.area;
    this.history = new History({ sketch: readSketch(text), text });
    this.enterNamed(name);
  }

  undo(): void {
    if (this.canUndo) this.travel('undo', 'redo');
  }

  redo(): void {
    if (this.canRedo) this.travel('redo', 'undo');
  }

  private travel(way: 'undo' | 'redo', back: 'undo' | 'redo'): void {
    const { name } = this.area;
    this.stroke = null;
    this.history[way]();
    if (!this.client.keep(this.text)) this.history[back]();
    this.enterNamed(name);
  }

  /** Or the main area, if that one has gone. */
  private enterNamed(name: string): void {
    const index = this.history.present.sketch.areas.findIndex((area) => area.name === name);
    this.enter(Math.max(0, index));
  }

  private commit(sketch: Sketch): boolean {
    if (sketch === this.history.present.sketch) return false;
    const text = writeLevel(sketch);
    const isKept = this.client.keep(text);
    if (isKept) this.history.push({ sketch, text });
    this.client.refresh();
    return isKept;
  }
}

/** A quick finger skips cells. These are the ones after `from`, up to `to` itself. */
function sitesBetween(from: Site, to: Site): Site[] {
  const [across, up] = [to.column - from.column, to.storey - from.storey];
  const steps = Math.max(Math.abs(across), Math.abs(up));
  return Array.from({ length: steps }, (_, step) => ({
    column: from.column + Math.round((across * (step + 1)) / steps),
    storey: from.storey + Math.round((up * (step + 1)) / steps),
  }));
}
