// The figures over the running game. Plain DOM, touched only where a shown figure has changed.

import { formatMetres, formatTime } from './format';

export interface HudFigures {
  readonly hearts: number;
  readonly maxHearts: number;
  /** The score that wins, or 0 where none does. */
  readonly target: number;
  readonly score: number;
  readonly multiplier: number;
  /** The share of the night's way that lies behind, on a course that has nights. */
  readonly wayHome: number | null;
  readonly metres: number;
  readonly seconds: number;
}

/** The bar of the way home moves in this many steps. */
const WAY_STEPS = 100;

export interface Hud {
  readonly element: HTMLElement;
  readonly pauseButton: HTMLElement;
  readonly update: (figures: HudFigures) => void;
}

function add(parent: Element, tag: string, className: string): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

/** Returns a function that shows a whole number, and says whether that changed anything. */
function addFigure(
  parent: Element,
  className: string,
  format: (value: number) => string,
): (value: number) => boolean {
  const figure = add(parent, 'span', className);
  figure.setAttribute('translate', 'no');
  let shown = -1;
  return (value) => {
    if (value === shown) return false;
    // Not through a text node of its own, which a translator may have swapped for another.
    figure.textContent = format((shown = value));
    return true;
  };
}

export function createHud(root: HTMLElement, pause: () => void): Hud {
  const element = add(root, 'div', 'hud');
  const hearts = add(element, 'div', 'hearts');
  const score = add(element, 'div', 'score');
  const trip = add(element, 'div', 'trip outlined');
  const way = add(element, 'div', 'way-home');
  add(way, 'i', 'way');
  add(way, 'i', 'icon icon-home');
  let shownWay: number | null | undefined;
  const showScore = addFigure(score, 'heading outlined', String);
  const showMultiplier = addFigure(score, 'heading outlined multiplier', (value) =>
    value > 1 ? `×${value}` : '',
  );
  const showTarget = addFigure(trip, 'target', (value) => (value > 0 ? `Goal ${value}` : ''));
  const showMetres = addFigure(trip, 'metres', formatMetres);
  const showTime = addFigure(trip, 'muted', formatTime);
  hearts.setAttribute('role', 'img');
  hearts.setAttribute('aria-label', 'Hearts');

  const pauseButton = add(element, 'button', 'row pause');
  add(pauseButton, 'i', 'icon icon-pause');
  pauseButton.setAttribute('aria-label', 'Pause');
  // A finger makes no click while another is holding a jump. Keys and screen readers only click.
  pauseButton.onpointerdown = pauseButton.onclick = pause;
  // Or the touch would go on to click whatever the pause has put under the finger.
  pauseButton.addEventListener('touchstart', (event) => event.preventDefault());

  let shownHearts = -1;
  let shownMaxHearts = -1;
  function drawHearts(): void {
    hearts.textContent = '';
    hearts.setAttribute('aria-label', `${shownHearts} of ${shownMaxHearts} hearts`);
    for (let index = 0; index < shownMaxHearts; index++) {
      add(hearts, 'i', `icon icon-heart${index < shownHearts ? '' : '-empty'}`);
    }
  }

  function update(figures: HudFigures): void {
    if (figures.hearts !== shownHearts || figures.maxHearts !== shownMaxHearts) {
      shownHearts = figures.hearts;
      shownMaxHearts = figures.maxHearts;
      drawHearts();
    }
    // The score rises ten times a second. The distance waits for it, so that both share one layout.
    const isDue = showScore(figures.score) || figures.score === 0;
    showMultiplier(figures.multiplier);
    showTarget(figures.target);
    if (isDue) showMetres(figures.metres);
    showTime(figures.seconds);
    // In a race to a score, the goal and the time matter more.
    const wayHome = figures.target > 0 ? null : figures.wayHome;
    const share = wayHome === null ? null : Math.floor(wayHome * WAY_STEPS) / WAY_STEPS;
    if (share === shownWay) return;
    shownWay = share;
    element.classList.toggle('has-way', share !== null);
    way.style.setProperty('--fraction', `${share ?? 0}`);
  }

  return { element, pauseButton, update };
}
