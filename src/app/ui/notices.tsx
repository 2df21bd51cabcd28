// Notices: each stays for long enough to be read in a menu, and then leaves by itself.

import type { VNode } from 'preact';

const READING_MS = { toNotice: 4000, eachLetter: 60 };
/** Leaving moves the screen, so it waits for this long after a press. */
const CALM_MS = 1500;
/** A hidden page has no frames, and that time was not spent reading. */
const LONGEST_FRAME_MS = 100;

interface Notice {
  msLeft: number;
  /** Nobody reads while running, so a notice that ran out in play waits for the next menu. */
  isAside: boolean;
  /** It is not shown in play at all. */
  readonly canWait?: boolean;
}

function readingMs(text: string): number {
  return READING_MS.toNotice + text.length * READING_MS.eachLetter;
}

export class Notices {
  private readonly notices = new Map<string, Notice>();
  private isPlaying = false;
  private isTiming = false;

  constructor(private readonly onChange: () => void) {
    for (const type of ['pointerdown', 'pointermove'] as const)
      addEventListener(type, ({ buttons }) => buttons && this.postpone(), true);
  }

  get areShown(): boolean {
    return this.shown().length > 0;
  }

  add(text: string, { canWait = false } = {}): void {
    this.notices.set(text, { msLeft: readingMs(text), isAside: false, canWait });
    this.keepTime();
    this.onChange();
  }

  /** Call it before drawing. */
  setPlaying(isPlaying: boolean): void {
    if (this.isPlaying && !isPlaying) {
      for (const notice of this.notices.values()) notice.isAside = false;
      this.keepTime();
    }
    this.isPlaying = isPlaying;
  }

  draw(): VNode {
    return (
      <div class="notices" aria-live="polite">
        {this.shown().map(([text]) => (
          <div class="box row notice" key={text}>
            {text}
            {!this.isPlaying && (
              <button class="heading" aria-label="Dismiss" onClick={() => this.remove(text)}>
                ×
              </button>
            )}
          </div>
        ))}
      </div>
    );
  }

  private shown(): [string, Notice][] {
    return [...this.notices].filter(
      ([, { isAside, canWait }]) => !isAside && !(canWait && this.isPlaying),
    );
  }

  private remove(text: string): void {
    this.notices.delete(text);
    this.onChange();
  }

  private postpone(): void {
    const [, notice] = this.shown()[0] ?? [];
    if (notice && !this.isPlaying) notice.msLeft = Math.max(notice.msLeft, CALM_MS);
  }

  /** They are read one at a time, so only the oldest counts down. */
  private keepTime(): void {
    if (this.isTiming) return;
    this.isTiming = true;
    let lastMs = performance.now();
    const frame = (nowMs: number): void => {
      const [oldest] = this.shown();
      this.isTiming = oldest !== undefined;
      if (!oldest) return;
      requestAnimationFrame(frame);
      const [text, notice] = oldest;
      notice.msLeft -= Math.min(nowMs - lastMs, LONGEST_FRAME_MS);
      lastMs = nowMs;
      if (notice.msLeft > 0) return;
      if (!this.isPlaying) return this.remove(text);
      this.notices.set(text, { msLeft: readingMs(text), isAside: true });
      this.onChange();
    };
    requestAnimationFrame(frame);
  }
}
