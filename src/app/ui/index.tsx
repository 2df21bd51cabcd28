// The menus and the HUD as one Display: which is shown, where the focus is, and passing messages.

import { Fragment, render, type VNode } from 'preact';
import { withTimeout } from '../host/timeout';
import type { Display, MenuActions, MenuMove, Screen } from '../session/display';
import { createHud } from './hud';
import { focusMain, navigate } from './navigation';
import { drawLoading, drawScreen } from './screens';

type Drawer = (screen: Screen, actions: MenuActions) => VNode | null;
type LatePart = 'settings' | 'pages' | 'editor';

const LATE_PARTS: Record<LatePart, () => Promise<{ draw: Drawer }>> = {
  settings: () => import('./settings/screen'),
  pages: () => import('./pages'),
  editor: () => import('../editor'),
};
const HEADLINE_MS = 2400;
const ARROW_MOVES: Partial<Record<string, MenuMove>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** @param actions Gives what the menus act on, or nothing while the game is still loading. */
export function createDisplay(root: HTMLElement, actions: () => MenuActions | undefined): Display {
  let screen: Screen = { name: 'loading', fraction: 0 };
  let hint: string | null = null;
  let headline = '';
  let headlineTimer = 0;
  const lateDrawers: Partial<Record<LatePart, Drawer>> = {};
  const requested = new Set<LatePart>();
  const notices = new Set<string>();

  const isPlaying = (): boolean => screen.name === 'play' || screen.name === 'countdown';
  /** The focus is drawn only for those who steer it, by keys or gamepad. */
  const setSteered = (steered: boolean): boolean => root.classList.toggle('steered', steered);

  root.textContent = '';
  const hud = createHud(root, () => isPlaying() && actions()?.pause());
  const menu = root.appendChild(document.createElement('div'));

  function dismiss(notice: string): void {
    notices.delete(notice);
    draw();
    focusMain(menu);
  }

  function drawMenu(): VNode | null {
    const loaded = actions();
    if (!loaded) return drawLoading(screen);
    const drawn = drawScreen(screen, loaded);
    if (drawn !== undefined) return drawn;
    const part = screen.name === 'settings' || screen.name === 'editor' ? screen.name : 'pages';
    if (!requested.has(part)) void load(part);
    return lateDrawers[part]?.(screen, loaded) ?? <div class="screen veil" />;
  }

  function draw(): void {
    const playing = isPlaying();
    root.classList.toggle('playing', playing);
    hud.element.hidden = !playing && screen.name !== 'pause';
    hud.pauseButton.hidden = !playing;
    // The live regions stay in the page, since screen readers miss one that arrives with its text.
    render(
      <>
        <div class="screen messages" aria-live="polite">
          <p class="heading outlined headline">{screen.name === 'play' && headline}</p>
          <div class="hint">
            {screen.name === 'play' && hint && (
              <p class="box" dir="auto" key={hint}>
                {hint}
              </p>
            )}
          </div>
        </div>
        <Fragment key={screen.name}>{drawMenu()}</Fragment>
        <div class="screen notices" aria-live="polite">
          {[...notices].map((notice) => (
            <div class="box row notice" key={notice}>
              {notice}
              <button class="heading" aria-label="Dismiss" onClick={() => dismiss(notice)}>
                ×
              </button>
            </div>
          ))}
        </div>
      </>,
      menu,
    );
  }

  function show(next: Screen): void {
    const isNew = next.name !== screen.name || (screen.name === 'over' && !screen.ready);
    screen = next;
    draw();
    if (!isNew) return;
    // A control that kept the focus in play would take Space for itself.
    if (isPlaying()) (document.activeElement as HTMLElement | null)?.blur();
    else focusMain(menu);
  }

  function notify(text: string): void {
    notices.add(text);
    draw();
  }

  async function load(part: LatePart): Promise<void> {
    requested.add(part);
    try {
      lateDrawers[part] = (await withTimeout(LATE_PARTS[part]())).draw;
      draw();
      focusMain(menu);
    } catch {
      actions()?.closePage();
      notify(`The ${part} did not load. Check your connection and try again.`);
      requested.delete(part);
    }
  }

  function steer(move: MenuMove): void {
    if (isPlaying()) return;
    setSteered(true);
    const before = document.activeElement;
    navigate(menu, move);
    if (move !== 'confirm' && document.activeElement !== before) actions()?.menuUsed();
  }

  // On the document, so as to come before the session's listener on the window.
  document.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    setSteered(true);
    if (isPlaying()) return;
    const move = ARROW_MOVES[event.key];
    // Up is a jump key, and so starts a run wherever a touch would.
    const startsRun = move === 'up' && (screen.name === 'title' || screen.name === 'over');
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
    if ((event.target as Element).closest('button')) actions()?.menuUsed();
  });
  root.addEventListener('input', () => actions()?.menuUsed());
  draw();

  return {
    show,
    notify,
    navigate: steer,
    updateHud: hud.update,
    showHint(text) {
      if (text === hint) return;
      hint = text;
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
    setAppearance({ highContrast, reducedMotion }) {
      root.classList.toggle('high-contrast', highContrast);
      root.classList.toggle('reduced-motion', reducedMotion);
    },
  };
}
