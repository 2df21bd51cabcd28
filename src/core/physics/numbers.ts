// Small exact helpers for numbers.

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The remainder in [0, divisor), also for a negative value. */
export function wrap(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
