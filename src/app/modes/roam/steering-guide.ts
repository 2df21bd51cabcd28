// Shows how to steer: the stick under a thumb, and a few words for each device until it has steered.
// It is fetched when a steered run first begins.

import type { Commands } from '../../input/commands';
import type { Device, InUse } from '../../input/in-use';
import { keyLabel, learnKeyNames } from '../../input/key-names';
import type { Display } from '../../ui/display';
import './stick.css';

/** Where the stick waits for a first thumb, as shares of the screen. */
const RESTING = { left: '25%', top: '76%' };

function wordsFor(device: Device, { keys }: Commands): string {
  if (device === 'touch') return 'Drag on the left to move. Tap on the right to jump';
  if (device === 'gamepad') return 'Move with the stick. Jump with A';
  const [left, right, jump] = [keys.left, keys.right, keys.jump].map(([code = '?']) =>
    keyLabel(code),
  );
  return `Move with ${left} and ${right}. Jump with ${jump}`;
}

export function guideSteering(
  surface: HTMLElement,
  display: Display,
  game: Commands,
  inUse: InUse,
): void {
  const element = surface.appendChild(document.createElement('div'));
  element.className = 'stick';
  const learned = new Set<Device>();
  void learnKeyNames();

  function frame(): void {
    requestAnimationFrame(frame);
    const { isSteering } = game;
    const { device, stick } = inUse;
    if (isSteering && game.direction !== 0) learned.add(device);
    const isTeaching = isSteering && !learned.has(device);
    display.showGuide(isTeaching ? wordsFor(device, game) : null);

    const isShown = isSteering && (stick !== null || (isTeaching && device === 'touch'));
    element.toggleAttribute('hidden', !isShown);
    if (!isShown) return;
    Object.assign(element.style, stick ? { left: `${stick.x}px`, top: `${stick.y}px` } : RESTING);
    element.style.setProperty('--pull', `${stick?.pull ?? 0}px`);
  }
  frame();
}
