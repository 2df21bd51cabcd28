// Touch, pen and mouse on the play surface, through Hammer.

import Hammer from 'hammerjs';
import type { Steer } from '../../core/sim/input';
import type { Commands } from './commands';
import type { InUse } from './in-use';

/** In CSS pixels. A thumb steers once it is this far from the middle of its stick. */
const STICK_DEAD_ZONE = 8;
/** The stick's middle is dragged along within this, so turning round takes only a short move. */
const STICK_RADIUS = 24;
const STICK = 'stick';

export function listenToPointers(surface: HTMLElement, commands: Commands, inUse: InUse): void {
  /** Only the latest thumb has the stick, so one whose release was lost cannot steer for good. */
  let thumb: number | null = null;
  let middle = 0;

  function begin({ pointerId, pointerType, clientX, clientY }: PointerEvent): void {
    const steers =
      commands.isSteering && pointerType !== 'mouse' && clientX < surface.clientWidth / 2;
    if (!steers) return commands.jumpDown(pointerId);
    thumb = pointerId;
    middle = clientX;
    commands.steer(STICK, 0);
    inUse.stick = { x: middle, y: clientY, pull: 0 };
  }

  function drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== thumb) return;
    const pull = Math.max(-STICK_RADIUS, Math.min(STICK_RADIUS, clientX - middle));
    middle = clientX - pull;
    commands.steer(STICK, Math.abs(pull) < STICK_DEAD_ZONE ? 0 : (Math.sign(pull) as Steer));
    inUse.stick = { x: middle, y: clientY, pull };
  }

  function end({ pointerId }: PointerEvent): void {
    if (pointerId !== thumb) return commands.jumpUp(pointerId);
    thumb = null;
    commands.steer(STICK, 0);
    inUse.stick = null;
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
  // to whatever button has appeared under the finger. Chromium lets no listener on the surface
  // cancel a touch that came through the menus' layer, so this one is on the window.
  function cancel(event: Event): void {
    if (event.cancelable && surface.contains(event.target as Node)) event.preventDefault();
  }
  for (const type of ['touchstart', 'contextmenu']) {
    window.addEventListener(type, cancel, { passive: false });
  }
}
