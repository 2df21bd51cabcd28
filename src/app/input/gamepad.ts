// Gamepads, in the standard layout. They send no events, so they are polled on each frame.

import type { Commands } from './commands';

const CONTROLS = ['up', 'down', 'left', 'right', 'confirm', 'back', 'pause'] as const;
type Control = (typeof CONTROLS)[number];

const BUTTONS: Readonly<Record<Control, number>> = {
  confirm: 0,
  back: 1,
  pause: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
/** How far the stick must lean to count. */
const STICK_THRESHOLD = 0.45;

function isPushed(pad: Gamepad, control: Control): boolean {
  if (pad.buttons[BUTTONS[control]]?.pressed) return true;
  const x = pad.axes[0] ?? 0;
  const y = pad.axes[1] ?? 0;
  if (control === 'left') return x < -STICK_THRESHOLD;
  if (control === 'right') return x > STICK_THRESHOLD;
  if (control === 'up') return y < -STICK_THRESHOLD;
  return control === 'down' && y > STICK_THRESHOLD;
}

/** Returns the function that polls. Until a gamepad has been seen, that costs nothing. */
export function listenToGamepads(commands: Commands): () => void {
  const pushed = new Set<Control>();
  let isAnyConnected = true;
  window.addEventListener('gamepadconnected', () => (isAnyConnected = true));

  function change(control: Control, isDown: boolean): void {
    const finger = `gamepad ${control}`;
    if (!isDown) {
      commands.jumpUp(finger);
      commands.steer(finger, 0);
    } else if (control === 'pause') commands.togglePause();
    else if (!commands.isPlaying) {
      if (control === 'back') commands.back();
      else commands.navigate(control);
    } else if (control === 'confirm' || control === 'back') commands.jumpDown(finger);
    else if (control === 'left' || control === 'right')
      commands.steer(finger, control === 'left' ? -1 : 1);
  }

  function poll(): void {
    const pads = connectedPads();
    isAnyConnected = pads.length > 0;
    for (const control of CONTROLS) {
      const isDown = pads.some((pad) => isPushed(pad, control));
      if (isDown === pushed.has(control)) continue;
      if (isDown) pushed.add(control);
      else pushed.delete(control);
      change(control, isDown);
    }
  }

  return () => {
    if (isAnyConnected) poll();
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing over plain http in some browsers, and forbidden in some frames.
    return [];
  }
}
