// Touch, pen and mouse on the play surface, through Hammer.

import Hammer from 'hammerjs';
import type { Steer } from '../../core/sim/input';
import type { Commands } from './commands';

/** In CSS pixels. A thumb steers once it is this far from the middle of its unseen stick. */
const STICK_DEAD_ZONE = 8;
/** The stick's middle is dragged along within this, so turning round takes only a short move. */
const STICK_RADIUS = 24;

export function listenToPointers(surface: HTMLElement, commands: Commands): void {
  /** For each steering thumb, where the middle of its stick is. */
  const sticks = new Map<number, number>();

  function begin({ pointerId, pointerType, clientX }: PointerEvent): void {
    const steers =
      commands.isSteering && pointerType !== 'mouse' && clientX < surface.clientWidth / 2;
    if (steers) sticks.set(pointerId, clientX);
    else commands.jumpDown(pointerId);
  }

  function drag({ pointerId, clientX }: PointerEvent): void {
    const middle = sticks.get(pointerId);
    if (middle === undefined) return;
    const pull = Math.max(-STICK_RADIUS, Math.min(STICK_RADIUS, clientX - middle));
    sticks.set(pointerId, clientX - pull);
    commands.steer(pointerId, Math.abs(pull) < STICK_DEAD_ZONE ? 0 : (Math.sign(pull) as Steer));
  }

  function end({ pointerId }: PointerEvent): void {
    if (sticks.delete(pointerId)) commands.steer(pointerId, 0);
    commands.jumpUp(pointerId);
  }

  // Hammer's recognisers fire on release or late, and none sees a second finger, so a jump is
  // read from its raw input. Nor can isFirst and isFinal be trusted with several fingers.
  const manager = new Hammer.Manager(surface, {
    inputClass: Hammer.PointerEventInput,
    touchAction: 'none',
  });
  manager.on('hammer.input', ({ srcEvent }) => {
    const event = srcEvent as PointerEvent;
    if (event.type === 'pointerdown') begin(event);
    else if (event.type === 'pointermove') drag(event);
    else end(event);
  });

  // Cancelling the touch itself stops zoom, the magnifier, and the click that would follow it on
  // to whatever button has appeared under the finger.
  for (const type of ['touchstart', 'contextmenu']) {
    surface.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
