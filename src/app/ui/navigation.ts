// Moves through a menu for the arrow keys and the gamepad.

import type { MenuMove } from '../input/commands';

/** Up and down pass over such a set as one stop; left and right move within it. */
const SET = '.set';

function controlsIn(parent: Element): HTMLElement[] {
  const controls = parent.querySelectorAll<HTMLElement>(
    'button, input:not([hidden]), [role=region]',
  );
  return [...controls].filter((control) => !control.closest('.waiting, [inert]'));
}

function stopOf(control: Element): Element {
  return control.closest(SET) ?? control;
}

function neighbour<T>(items: readonly T[], item: T, step: number): T | undefined {
  return items[(items.indexOf(item) + step + items.length) % items.length];
}

/** Gives false if the menu has no main control, or none yet. */
export function focusMain(menu: Element): boolean {
  const main = controlsIn(menu).find((control) => control.matches('.primary'));
  main?.focus();
  return main !== undefined;
}

/** Left or right on a slider, a switch or a set. False where the control has no use for it. */
function adjust(control: HTMLElement, step: number): boolean {
  const set = control.closest(SET);
  if (set) {
    const next = neighbour(controlsIn(set), control, step);
    next?.focus();
    if (next instanceof HTMLInputElement) next.click();
  } else if (!(control instanceof HTMLInputElement)) {
    return false;
  } else if (control.type === 'range') {
    control.stepUp(step);
    control.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (control.checked !== step > 0) {
    control.click();
  }
  return true;
}

/** Up or down on a long list. False once it is at that end, or where there is nothing to scroll. */
function scroll(control: HTMLElement, step: number): boolean {
  const before = control.scrollTop;
  if (control.matches('[role=region]')) control.scrollTop += (step * control.clientHeight) / 2;
  return control.scrollTop !== before;
}

export function navigate(menu: Element, move: MenuMove): void {
  const controls = controlsIn(menu);
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) return void focusMain(menu);
  if (move === 'confirm') return focused.click();
  // A page whose controls are not in rows may move the focus itself.
  const asking = new CustomEvent('menumove', { detail: move, bubbles: true, cancelable: true });
  if (!focused.dispatchEvent(asking)) return;
  const step = move === 'up' || move === 'left' ? -1 : 1;
  if ((move === 'left' || move === 'right') && adjust(focused, step)) return;
  if ((move === 'up' || move === 'down') && scroll(focused, step)) return;
  const stop = neighbour([...new Set(controls.map(stopOf))], stopOf(focused), step);
  const members = controls.filter((control) => stopOf(control) === stop);
  (
    members.find((control) =>
      control.matches(':checked, [aria-pressed=true], [aria-current=true]'),
    ) ?? members[0]
  )?.focus();
}
