// The stack of screens, with Back, the guard against stray presses, and the loading of late parts.

import type { Host } from '../host/host';
import { withTimeout } from '../host/timeout';
import type { Display } from '../ui/display';
import { InputGuard } from './input-guard';
import type { Screen } from './screen';

const BLANK: Screen = { name: 'loading', depth: 0, draw: () => null };

export class Shell {
  readonly guard: InputGuard;
  /** Told after every change of the stack. */
  onChange: (() => void) | undefined;
  private stack: readonly Screen[] = [BLANK];
  /** Counts changes of screen and requests for a part, so that a late arrival can be ignored. */
  private moves = 0;

  constructor(
    private readonly display: Display,
    private readonly host: Pick<Host, 'screenChanged' | 'uptime'>,
  ) {
    this.guard = new InputGuard(() => host.uptime());
  }

  get top(): Screen {
    return this.stack[this.stack.length - 1] ?? BLANK;
  }

  /** How many Backs lead to the title. */
  get depth(): number {
    return this.stack.reduce((sum, { depth = 1 }) => sum + depth, 0);
  }

  get link(): string | undefined {
    return this.stack
      .map(({ link }) => link)
      .filter(Boolean)
      .pop();
  }

  /** Makes this the only screen. */
  reset(screen: Screen): void {
    this.change([screen]);
  }

  open(screen: Screen): void {
    this.change([...this.stack, screen]);
  }

  replaceTop(screen: Screen): void {
    this.change([...this.stack.slice(0, -1), screen]);
  }

  /** Closes a screen and all that is open over it. The first screen stays. */
  close(screen = this.top): void {
    const index = this.stack.indexOf(screen);
    if (index > 0) this.change(this.stack.slice(0, index));
  }

  closePages(): void {
    if (this.stack[1]) this.close(this.stack[1]);
  }

  /** The device's Back. False at the title, where there is nowhere left to go. */
  readonly back = (): boolean => {
    const { top, depth } = this;
    if (top.back) top.back();
    else this.close();
    return depth > 0;
  };

  escape(): void {
    if (this.top.escape) this.top.escape();
    else this.back();
  }

  /** The top screen has something new to show. */
  readonly redraw = (): void => {
    this.display.show(this.stack);
  };

  notify(text: string): void {
    this.display.notify(text);
  }

  /**
   * Fetches a part of the game, and says so if that fails. On a slow connection the player may
   * have moved on by then, and is not pulled away.
   * @param subject Begins the notice of a failure.
   */
  load<Part>(
    part: Promise<Part>,
    use: (part: Part) => void,
    subject = 'That part of the game',
  ): void {
    const move = ++this.moves;
    withTimeout(part).then(
      (loaded) => move === this.moves && use(loaded),
      () => this.notify(`${subject} did not load. Check your connection and try again.`),
    );
  }

  private change(stack: readonly Screen[]): void {
    const gone = this.stack.filter((screen) => !stack.includes(screen));
    const top = stack[stack.length - 1] ?? BLANK;
    // One that a closing page uncovers has been seen before.
    const isSudden = top.isSudden && !this.stack.includes(top);
    this.stack = stack;
    this.moves++;
    for (const screen of gone.reverse()) screen.closed?.();
    this.guard.screenChanged(top.isPlaying ? 'run' : isSudden ? 'sudden' : 'asked');
    this.redraw();
    this.host.screenChanged(top.name);
    this.onChange?.();
    top.shown?.();
  }
}
