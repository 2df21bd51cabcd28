// Keeps a press from landing on a screen that the player has not yet seen: the second of a double
// tap, or one more from a thumb that was drumming as the run ended. A press aimed elsewhere passes.

import type { Point } from '../../core/physics/box';

/** Where on the page, in CSS pixels, or else the name of a key or a gamepad's button. */
export type PressSite = Readonly<Point> | string;

/** Presses this close in time and place are one gesture. */
export const REPEAT = { ms: 400, pixels: 60 };
/** A sudden screen takes no input at all for this long. */
export const SUDDEN_SCREEN_MS = 350;
/** Whoever drums for longer has seen the screen, and means it. */
const LONGEST_DRUMMING_MS = 4000;

interface Press {
  readonly site: PressSite;
  readonly time: number;
}

function isNear(one: PressSite, other: PressSite): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= REPEAT.pixels;
}

export class InputGuard {
  /** The latest presses on this screen: at least the last, and all within REPEAT.ms of it. */
  private recent: Press[] = [];
  /** Those made before this screen came, and those that have repeated them since. */
  private blind: Press[] = [];
  private shownAt = 0;
  private kind: 'asked' | 'sudden' | 'run' = 'run';

  /** @param now In milliseconds. */
  constructor(private readonly now: () => number) {}

  screenChanged(kind: InputGuard['kind']): void {
    this.kind = kind;
    this.shownAt = this.now();
    // Only the last can have asked for a screen, but any may be drumming.
    this.blind = kind === 'sudden' ? this.recent : this.recent.slice(-1);
  }

  /** Call it once for every press, on any screen. */
  admits(site: PressSite): boolean {
    const press = { site, time: this.now() };
    const age = press.time - this.shownAt;
    const isFresh = ({ time }: Press): boolean => press.time - time < REPEAT.ms;
    const repeated = this.blind.filter((earlier) => isNear(earlier.site, site));
    this.recent = [...this.recent.filter(isFresh), press];

    if (this.kind === 'run') return true;
    // Keys act on the focus, which a new screen puts on something harmless.
    if (this.kind === 'asked')
      return typeof site === 'string' || repeated.length === 0 || age >= REPEAT.ms;

    const isDrumming = repeated.some(isFresh) && age < LONGEST_DRUMMING_MS;
    if (isDrumming) this.blind = [...this.blind.filter(isFresh), press];
    return !isDrumming && age >= SUDDEN_SCREEN_MS;
  }
}

/** Ends a refused press's events before anything else in the page hears them. */
export function guardPage(guard: InputGuard): void {
  const options = { capture: true, passive: false };
  const swallow = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  };

  let isRefused = false;
  const onPointerDown = (event: PointerEvent): void => {
    isRefused = !guard.admits({ x: event.clientX, y: event.clientY });
    if (isRefused) swallow(event);
  };
  addEventListener('pointerdown', onPointerDown, options);
  for (const type of ['touchstart', 'mousedown'])
    addEventListener(type, (event) => isRefused && swallow(event), options);
  // A click from a key or a screen reader has no detail, and follows no pointer.
  addEventListener('click', (event) => isRefused && event.detail > 0 && swallow(event), options);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat || event.key === 'Escape' || event.ctrlKey || event.metaKey) return;
    if (!guard.admits(event.code)) swallow(event);
  };
  addEventListener('keydown', onKeyDown, options);
}
