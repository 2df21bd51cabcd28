// Gamepads, in the standard layout. They send no events, so they are polled on each frame.

import type { Commands, MenuMove } from './commands';
import type { InUse } from './in-use';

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

function isPressed(pad: Gamepad, control: Control): boolean {
  return pad.buttons[BUTTONS[control]]?.pressed ?? false;
}

function isPushed(pad: Gamepad, control: Control): boolean {
  if (isPressed(pad, control)) return true;
  const [x = 0, y = 0] = pad.axes;
  if (control === 'left') return x < -STICK_THRESHOLD;
  if (control === 'right') return x > STICK_THRESHOLD;
  if (control === 'up') return y < -STICK_THRESHOLD;
  return control === 'down' && y > STICK_THRESHOLD;
}

interface GamepadListener {
  /** Gives nothing while the game is loading, when there is only Retry to press. */
  game(): Commands | undefined;
  navigate(move: MenuMove): void;
  /** Asked of every press, which may have come too soon after a change of screen. */
  admits(button: string): boolean;
}

/**
 * Returns the function that polls. While no gamepad is connected, that costs nothing.
 * One pad is heard at a time, and another takes over only by a button: its stick may be drifting,
 * or be a pedal that rests at one end.
 */
export function listenToGamepads(listener: GamepadListener, inUse: InUse): () => void {
  /** By each pad's index, what it had pushed at the last poll. */
  let pushedOn = new Map<number, Control[]>();
  let heard: number | undefined;
  let isAnyConnected = true;
  window.addEventListener('gamepadconnected', () => (isAnyConnected = true));

  function change(control: Control, isDown: boolean): void {
    const commands = listener.game();
    const finger = `gamepad ${control}`;
    const isJump = control === 'confirm' || control === 'back';
    if (control === 'left' || control === 'right')
      commands?.steer(finger, isDown ? (control === 'left' ? -1 : 1) : 0);
    if (!isDown) return isJump ? commands?.jumpUp(finger) : undefined;
    inUse.device = 'gamepad';
    if (!listener.admits(finger)) return;
    if (control === 'pause') commands?.escape();
    else if (!commands?.isPlaying) {
      if (control === 'back') commands?.escape();
      else listener.navigate(control);
    } else if (isJump) commands.jumpDown(finger);
  }

  /** Lets go of all that the last pad held. */
  function hear(index: number | undefined): void {
    for (const control of pushedOn.get(heard ?? -1) ?? []) change(control, false);
    heard = index;
  }

  function poll(pad: Gamepad): [number, Control[]] {
    const before = pushedOn.get(pad.index);
    const pushed = CONTROLS.filter((control) => isPushed(pad, control));
    // A stick that leans when its pad is first seen has not been moved.
    const fresh = pushed.filter((control) =>
      before ? !before.includes(control) : isPressed(pad, control),
    );
    const takesOver = fresh.some((control) => heard === undefined || isPressed(pad, control));
    if (takesOver && heard !== pad.index) hear(pad.index);
    if (heard === pad.index) {
      for (const control of before ?? []) if (!pushed.includes(control)) change(control, false);
      for (const control of fresh) change(control, true);
    }
    return [pad.index, pushed];
  }

  return () => {
    if (!isAnyConnected) return;
    const pads = readPads();
    isAnyConnected = pads.length > 0;
    if (heard !== undefined && !pads.some(({ index }) => index === heard)) {
      // Before letting go, so that a jump under way outlasts the pause.
      if (inUse.device === 'gamepad') listener.game()?.interrupt();
      hear(undefined);
    }
    pushedOn = new Map(pads.map(poll));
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
