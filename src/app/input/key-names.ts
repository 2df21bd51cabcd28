// Names keys as they are marked. A `KeyboardEvent.code` gives only a place on a US keyboard.

const ARROWS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
};
/** Whatever these type, their own names are the clearer. On AZERTY, the key marked 1 types "&". */
const NAMED = /^(Space|Digit|Numpad)/;

interface LayoutKnowing {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const marks = new Map<string, string>();

function learn(code: string, typed: string): void {
  if (typed.length !== 1 || NAMED.test(code)) return;
  const capital = typed.toUpperCase();
  marks.set(code, capital.length === 1 ? capital : typed);
}

function learnFromPress({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (!shiftKey && !altKey) learn(code, key);
}

/** Only Chromium tells the layout, and not in a frame, so every key that is pressed teaches too. */
export async function learnKeyNames(): Promise<void> {
  addEventListener('keydown', learnFromPress, true);
  const layout = await (navigator as LayoutKnowing).keyboard?.getLayoutMap?.().catch(() => null);
  layout?.forEach((typed, code) => learn(code, typed));
}

/** In words, as a screen reader should say it. */
export function keyName(code: string): string {
  return marks.get(code) ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** As it is written on the key. */
export function keyLabel(code: string): string {
  return ARROWS[code] ?? keyName(code);
}
