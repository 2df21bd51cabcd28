// The score for each stage's third medal, from stage 1. Written by `npm run medals`.

// prettier-ignore
export const MEDAL_SCORES: readonly number[] = [5200, 3400, 6200, 3800, 1900, 8200, 4800, 8800, 10300, 3900, 3500, 3700, 3300, 7000, 7400, 4100, 2400, 6400, 4600, 5500];
