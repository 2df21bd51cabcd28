// Gamepads, in the standard layout. They send no events, so they are polled on each frame.

import type { Commands, MenuMove } from './commands';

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
  const [x = 0, y = 0] = pad.axes;
  if (control === 'left') return x < -STICK_THRESHOLD;
  if (control === 'right') return x > STICK_THRESHOLD;
  if (control === 'up') return y < -STICK_THRESHOLD;
  return control === 'down' && y > STICK_THRESHOLD;
}

/**
 * Returns the function that polls. While no gamepad is connected, that costs nothing.
 * @param game Gives nothing while the game is loading, when there is only Retry to press.
 * @param admits Asked of every press, which may have come too soon after a change of screen.
 */
export function listenToGamepads(
  game: () => Commands | undefined,
  navigate: (move: MenuMove) => void,
  admits: (button: string) => boolean,
): () => void {
  const pushed = new Set<Control>();
  let isAnyConnected = true;
  window.addEventListener('gamepadconnected', () => (isAnyConnected = true));

  function change(control: Control, isDown: boolean): void {
    const commands = game();
    const finger = `gamepad ${control}`;
    if (control === 'left' || control === 'right')
      commands?.steer(finger, isDown ? (control === 'left' ? -1 : 1) : 0);
    if (!isDown) commands?.jumpUp(finger);
    else if (!admits(finger)) return;
    else if (control === 'pause') commands?.escape();
    else if (!commands?.isPlaying) {
      if (control === 'back') commands?.escape();
      else navigate(control);
    } else if (control === 'confirm' || control === 'back') commands.jumpDown(finger);
  }

  return () => {
    if (!isAnyConnected) return;
    const pads = readPads();
    isAnyConnected = pads.length > 0;
    for (const control of CONTROLS) {
      const isDown = pads.some((pad) => isPushed(pad, control));
      if (isDown === pushed.has(control)) continue;
      if (isDown) pushed.add(control);
      else pushed.delete(control);
      change(control, isDown);
    }
  };
}

function readPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad) => pad !== null);
  } catch {
    // Missing over plain http in some browsers, and forbidden in some frames.
    return [];
  }
}
