// Seeded integer randomness: the same on every engine, since it uses only 32-bit arithmetic.

/** 2^32 divided by the golden ratio: an odd step that visits every 32-bit value evenly. */
const GOLDEN_STEP = 0x9e3779b9;

/** Scrambles two integers into one in [0, 2^31), for choices that must not depend on order. */
export function hash(a: number, b: number): number {
  let bits = Math.imul(a, GOLDEN_STEP) ^ Math.imul(b ^ (b >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 1;
}

export class Random {
  private drawn = 0;

  constructor(private readonly seed: number) {}

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + (hash(++this.drawn, this.seed) % (max - min + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.between(0, choices.length - 1)];
    if (choice === undefined) throw new RangeError('There is nothing to pick from.');
    return choice;
  }
}
