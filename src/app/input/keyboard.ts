// The keyboard, by the player's own bindings.

import { KEY_ACTIONS } from '../../core/progress/settings';
import type { Commands } from './commands';

const BUTTON_KEYS = ['Space', 'Enter', 'NumpadEnter'];

export function listenToKeys(commands: Commands): void {
  window.addEventListener('keydown', (event) => {
    const { code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnControl = event.target instanceof Element && event.target.matches('button, input');
    if (isOnControl && !commands.isPlaying && BUTTON_KEYS.includes(code)) return;

    const bound = KEY_ACTIONS.find((candidate) => commands.keys[candidate].includes(code));
    // Escape leaves a menu whatever it is bound to.
    const action = code === 'Escape' && !commands.isPlaying ? 'pause' : bound;
    if (action === undefined) return;
    const isSpent = event.repeat || event.defaultPrevented;
    event.preventDefault();
    if (action === 'left' || action === 'right') commands.steer(code, action === 'left' ? -1 : 1);
    else if (isSpent) return;
    else if (action === 'jump') commands.jumpDown(code);
    else commands.escape();
  });

  window.addEventListener('keyup', ({ code }) => {
    commands.jumpUp(code);
    commands.steer(code, 0);
  });
}
