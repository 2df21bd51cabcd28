// Stand-ins for what a headless browser lacks: a gamepad, a way to lose the page, a lost release.

import type { Phone } from './phone';

/** In the standard layout. */
const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
type Button = keyof typeof BUTTONS;

/**
 * Each change lasts for one frame at least, so that the game polls it.
 * @param index Browsers leave empty slots in the list, so the first is 1.
 */
export async function connectGamepad(phone: Phone, { index = 1, axes = [0, 0] } = {}) {
  const pad = await phone.page.evaluateHandle(
    (state) => {
      const fake = { ...state, buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      const others = navigator.getGamepads();
      const pads = [0, 1, 2].map((slot) => (slot === fake.index ? fake : (others[slot] ?? null)));
      navigator.getGamepads = () => pads as unknown as Gamepad[];
      dispatchEvent(new Event('gamepadconnected'));
      return fake;
    },
    { index, axes },
  );
  async function set(button: Button, pressed: boolean) {
    const change = { index: BUTTONS[button], pressed };
    await pad.evaluate((fake, to) => (fake.buttons[to.index]!.pressed = to.pressed), change);
    await phone.advanceFrames(1);
  }
  return {
    down: (button: Button) => set(button, true),
    up: (button: Button) => set(button, false),
    async press(...buttons: Button[]) {
      for (const button of buttons) {
        await set(button, true);
        await set(button, false);
      }
    },
    async lean(x: number, y = 0) {
      await pad.evaluate((fake, axes) => (fake.axes = axes), [x, y]);
      await phone.advanceFrames(1);
    },
    async unplug() {
      await pad.evaluate((fake) => (navigator.getGamepads()[fake.index] = null));
      await phone.advanceFrames(1);
    },
  };
}

export async function blur(phone: Phone): Promise<void> {
  await phone.page.evaluate(() => dispatchEvent(new Event('blur')));
}

export async function setHidden(phone: Phone, hidden: boolean): Promise<void> {
  await phone.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

export async function swallowNextRelease(phone: Phone): Promise<void> {
  await phone.page.evaluate(() =>
    addEventListener('pointerup', (event) => event.stopImmediatePropagation(), {
      capture: true,
      once: true,
    }),
  );
}
