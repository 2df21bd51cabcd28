// Moves the focus among buttons that are not in rows: to the nearest one in the direction asked.

import type { MenuMove } from '../input/commands';

/** A step to one side counts for this many ahead, so that the focus keeps its line. */
const ASIDE_COST = 3;
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

/** Between two spans on one axis. It is negative where they overlap. */
function gap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(otherStart - end, start - otherEnd);
}

/** Infinity for a box that does not lie that way. */
function distance(from: DOMRect, to: DOMRect, move: keyof typeof DIRECTIONS): number {
  const [dx, dy] = DIRECTIONS[move];
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  const gapX = gap(from.left, from.right, to.left, to.right);
  const gapY = gap(from.top, from.bottom, to.top, to.bottom);
  const [ahead, aside] = dx === 0 ? [gapY, gapX] : [gapX, gapY];
  // Boxes that touch may overlap by a rounding.
  if (across * dx + down * dy <= 0 || ahead < -1) return Infinity;
  return Math.hypot(across, down) + ASIDE_COST * Math.max(0, aside);
}

/** For the parent of the buttons. Where there is none that way, the menu's own order goes on. */
export const moveByPlace = {
  onmenumove(event: CustomEvent<Exclude<MenuMove, 'confirm'>>): void {
    const from = (event.target as Element).getBoundingClientRect();
    const [nearest] = [...(event.currentTarget as Element).querySelectorAll('button')]
      .map((button) => ({
        button,
        far: distance(from, button.getBoundingClientRect(), event.detail),
      }))
      .filter(({ far }) => far < Infinity)
      .sort((a, b) => a.far - b.far);
    if (!nearest) return;
    event.preventDefault();
    nearest.button.focus();
  },
};
