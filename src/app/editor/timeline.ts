// A level's text and sketch as they are now, and the steps to undo and redo.

import type { Site } from '../../core/editing/brushes';
import { NO_SHIFT, shifted, type Change } from '../../core/editing/growing';
import { History } from '../../core/editing/history';
import { textOf, versionOf, type Version } from '../../core/editing/versions';
import { readSketch } from '../../core/level/read-sketch';
import type { Sketch } from '../../core/level/sketch';
import { writeLevel } from '../../core/level/write-level';

export interface TimelineKeeper {
  /** Gives false if there is no room for the text. */
  keep(text: string): boolean;
  /** Is told of every step, once its text has been kept. */
  remember(history: History<Version>): void;
}

export class Timeline {
  sketch: Sketch;
  private lastSeries: string | undefined;

  /**
   * @param text It stays as it came, comments and all, for as long as it is not edited.
   * @throws LevelError
   */
  constructor(
    public text: string,
    private readonly keeper: TimelineKeeper,
    readonly history = new History(versionOf(text, NO_SHIFT)),
  ) {
    this.sketch = readSketch(text);
  }

  /**
   * Gives false if nothing changed, or the change could not be kept.
   * @param series Changes of one series that follow each other, as typed letters do, are one step.
   */
  commit({ sketch, shift }: Change, series?: string): boolean {
    if (sketch === this.sketch) return false;
    const text = writeLevel(sketch);
    if (text === this.text || !this.keeper.keep(text)) return false;
    const isSameStep = series !== undefined && series === this.lastSeries;
    this.history[isSameStep ? 'amend' : 'push'](versionOf(text, shift));
    this.arrive(text, sketch, series);
    return true;
  }

  /** Gives how far the step moved the cells of its area, or null if none was taken. */
  travel(way: 'undo' | 'redo'): Site | null {
    const { history } = this;
    const [from, [to]] = [history.present, history[way === 'undo' ? 'past' : 'future'].slice(-1)];
    if (!to) return null;
    const text = textOf(to);
    if (!this.keeper.keep(text)) return null;
    history[way]();
    this.arrive(text, readSketch(text));
    return way === 'undo' ? shifted(NO_SHIFT, from.shift, -1) : to.shift;
  }

  private arrive(text: string, sketch: Sketch, series?: string): void {
    this.text = text;
    this.sketch = sketch;
    this.lastSeries = series;
    this.keeper.remember(this.history);
  }
}
