// The keyboard, by the player's own bindings.

import { KEY_ACTIONS } from '../../core/progress/settings';
import type { Commands } from './commands';

const BUTTON_KEYS = ['Space', 'Enter', 'NumpadEnter'];
/** In a frame, these would scroll the page around it. */
const SCROLL_KEYS = /^(Space|Arrow|Page|Home|End)/;

/** Some systems put Escape on another key, such as Caps Lock. */
function codeOf({ key, code }: KeyboardEvent): string {
  return key === 'Escape' ? key : code;
}

export function listenToKeys(commands: Commands): void {
  window.addEventListener('keydown', (event) => {
    const code = codeOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const isOnControl = event.target instanceof Element && event.target.matches('button, input');
    if (isOnControl && !commands.isPlaying && BUTTON_KEYS.includes(code)) return;

    const bound = KEY_ACTIONS.find((candidate) => commands.keys[candidate].includes(code));
    // Escape leaves a menu whatever it is bound to.
    const action = code === 'Escape' && !commands.isPlaying ? 'pause' : bound;
    const isSpent = event.repeat || event.defaultPrevented;
    if (action || (commands.isPlaying && SCROLL_KEYS.test(code))) event.preventDefault();
    if (action === undefined) return;
    if (action === 'left' || action === 'right') commands.steer(code, action === 'left' ? -1 : 1);
    else if (isSpent) return;
    else if (action === 'jump') commands.jumpDown(code);
    else commands.escape();
  });

  window.addEventListener('keyup', (event) => {
    const code = codeOf(event);
    if (commands.keys.jump.includes(code)) commands.jumpUp(code);
    commands.steer(code, 0);
  });
}
