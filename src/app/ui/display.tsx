// The menus and the HUD as one Display: which is shown, where the focus is, and passing messages.

import { render, type VNode } from 'preact';
import type { Box } from '../../core/physics/box';
import type { Finger, MenuMove } from '../input/commands';
import type { Appearance } from '../view/scene';
import { createHud, type HudFigures } from './hud';
import { focusMain, navigate } from './navigation';
import { Notices } from './notices';
import { keepTranslatable } from './translatable';

/** What the display needs to know of a screen. */
export interface Menu {
  /** As `whisker.state` spells it. */
  readonly name: string;
  /** A run is on: presses are jumps, and there is no control to focus. */
  readonly isPlaying?: boolean;
  readonly hasHud?: boolean;
  /** It is drawn over the screen beneath it, which stays as it is but takes no input. */
  readonly isOverlay?: boolean;
  /** What a jump does that is pressed anywhere but on a control. */
  readonly press?: (finger: Finger) => void;
  draw(): VNode | null;
}

export interface Display {
  /** Draws the last of a stack of screens, again if it is the one already shown. */
  show(stack: readonly Menu[]): void;
  /** Called on every frame of play. */
  updateHud(figures: HudFigures): void;
  /** A few words of teaching over the running game, until replaced or cleared with null. */
  showHint(text: string | null): void;
  /** How to use the controls, which comes before any hint. */
  showGuide(text: string | null): void;
  /** A mission that has just been done, until replaced or cleared with null. */
  showDone(text: string | null): void;
  /** A passing headline, such as a district's name or a new best. */
  announce(text: string): void;
  /** Something that the player should know, such as that storage is blocked. */
  notify(text: string): void;
  /** News that can wait, and so is never shown over a run. */
  notifyInMenu(text: string): void;
  /** Moves through the open menu, or uses its focused control, for a gamepad. */
  navigate(move: MenuMove): void;
  /** The parts of the open screen that hide the picture, in shares of the screen. */
  covered(): Box[];
  setAppearance(appearance: Appearance): void;
}

interface DisplayListener {
  pause(): void;
  /** A control was used, for its sound. */
  menuUsed(): void;
  isJumpKey(code: string): boolean;
}

const HEADLINE_MS = 2400;
const ARROW_MOVES: Partial<Record<string, MenuMove>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export function createDisplay(root: HTMLElement, listener: DisplayListener): Display {
  let screen: Menu | undefined;
  /** The top screen last, after any that show beneath it. */
  let layers: readonly Menu[] = [];
  /** What had the focus when each screen was last on top. */
  const focusOf = new WeakMap<Menu, Element | null>();
  /** A screen's main control may not be there at first. */
  let isFocusDue = false;
  let hint: string | null = null;
  let guide: string | null = null;
  let done: string | null = null;
  let headline = '';
  let headlineTimer = 0;
  let wantsContrast = false;
  const notices = new Notices(() => {
    const hadFocus = menu.contains(document.activeElement);
    draw();
    if (hadFocus && !menu.contains(document.activeElement)) focusMain(menu);
  });

  const isPlaying = (): boolean => screen?.isPlaying ?? false;
  /** The focus is drawn only for those who steer it, by keys or gamepad. */
  const setSteered = (steered: boolean): boolean => root.classList.toggle('steered', steered);

  keepTranslatable();
  root.textContent = '';
  const hud = createHud(root, () => listener.pause());
  const menu = root.appendChild(document.createElement('div'));
  menu.className = 'menus';

  /** A screen that lets touches through to the game can scroll only where it must. */
  function markOverfull(): void {
    for (const split of menu.querySelectorAll<HTMLElement>('.split')) {
      split.classList.remove('overfull');
      const { offsetTop, offsetHeight } = split.lastElementChild as HTMLElement;
      const room = split.clientHeight - parseFloat(getComputedStyle(split).paddingBottom);
      split.classList.toggle('overfull', offsetTop + offsetHeight > room + 1);
    }
  }
  new ResizeObserver(markOverfull).observe(menu);
  document.fonts.addEventListener('loadingdone', markOverfull);

  const forcedColours = matchMedia('(forced-colors: active)');
  const applyContrast = (): boolean =>
    root.classList.toggle('high-contrast', wantsContrast || forcedColours.matches);
  forcedColours.addEventListener('change', applyContrast);

  function draw(): void {
    const playing = isPlaying();
    const words = screen?.name === 'play' && (guide ?? hint);
    notices.setPlaying(playing);
    root.classList.toggle('playing', playing);
    root.classList.toggle('noticed', notices.areShown);
    hud.element.hidden = !screen?.hasHud;
    hud.pauseButton.hidden = !playing;
    // The live regions stay in the page, since screen readers miss one that arrives with its text.
    render(
      <>
        <div class="pane">
          <div class="screen messages" aria-live="polite">
            <p class="just-done">{screen?.name === 'play' && done}</p>
            <p class="heading outlined headline">{screen?.name === 'play' && headline}</p>
            <div class="hint">
              {words && (
                <p class="box" dir="auto" key={words}>
                  {words}
                </p>
              )}
            </div>
          </div>
          {layers.map((layer) => (
            <div key={layer} inert={layer !== screen}>
              {layer.draw()}
            </div>
          ))}
        </div>
        {notices.draw()}
      </>,
      menu,
    );
    markOverfull();
  }

  function show(stack: readonly Menu[]): void {
    const next = stack[stack.length - 1];
    const isUncovered = next !== screen && next && layers.includes(next);
    layers = stack.slice(stack.map(({ isOverlay }) => !isOverlay).lastIndexOf(true));
    if (next !== screen) {
      if (screen) focusOf.set(screen, document.activeElement);
      screen = next;
      isFocusDue = !isPlaying();
      // A control that kept the focus in play would take Space for itself.
      if (isPlaying()) (document.activeElement as HTMLElement | null)?.blur();
    }
    draw();
    isFocusDue &&= !focusMain(menu);
    const opener = isUncovered && focusOf.get(next);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  function steer(move: MenuMove): void {
    if (isPlaying()) return;
    setSteered(true);
    const before = document.activeElement;
    navigate(menu, move);
    if (move !== 'confirm' && document.activeElement !== before) listener.menuUsed();
  }

  // On the document, so as to come before the session's listener on the window.
  document.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    setSteered(true);
    if (isPlaying()) return;
    const move = ARROW_MOVES[event.key];
    // A jump key starts a run wherever a touch would, even if it is an arrow.
    const startsRun = screen?.press && listener.isJumpKey(event.code);
    if (move && !startsRun) {
      event.preventDefault();
      steer(move);
    } else if (event.repeat && (event.key === ' ' || event.key === 'Enter')) {
      // A key still held from the last screen must not press this one's button.
      event.preventDefault();
    }
  });
  document.addEventListener('pointerdown', () => setSteered(false), true);
  // A pointer moves the focus only to an input, which needs it for dragging.
  root.addEventListener('mousedown', (event) => {
    if (!(event.target as Element).matches('input, textarea')) event.preventDefault();
  });
  root.addEventListener('click', (event) => {
    if ((event.target as Element).closest('button')) listener.menuUsed();
  });
  root.addEventListener('input', () => listener.menuUsed());
  return {
    show,
    notify: (text) => notices.add(text),
    notifyInMenu: (text) => notices.add(text, { canWait: true }),
    navigate: steer,
    updateHud: hud.update,
    showHint(text) {
      if (text === hint) return;
      hint = text;
      draw();
    },
    showGuide(text) {
      if (text === guide) return;
      guide = text;
      draw();
    },
    showDone(text) {
      if (text === done) return;
      done = text;
      draw();
    },
    announce(text) {
      headline = text;
      draw();
      clearTimeout(headlineTimer);
      headlineTimer = window.setTimeout(() => {
        headline = '';
        draw();
      }, HEADLINE_MS);
    },
    covered: () =>
      [...menu.querySelectorAll('.panel, .advice p, .rewards, .controls')].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const [across, down] = [innerWidth, innerHeight];
        return { x: x / across, y: y / down, width: width / across, height: height / down };
      }),
    setAppearance({ highContrast, reducedMotion }) {
      wantsContrast = highContrast;
      applyContrast();
      root.classList.toggle('reduced-motion', reducedMotion);
    },
  };
}
