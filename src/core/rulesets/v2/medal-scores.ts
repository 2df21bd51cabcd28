// The score for each stage's third medal, from stage 1. Written by `npm run medals`.

// prettier-ignore
export const MEDAL_SCORES: readonly number[] = [5400, 4100, 6500, 4500, 2200, 8600, 5200, 9200, 9800, 4800, 4100, 4700, 4100, 7300, 7800, 4800, 3100, 6800, 5300, 6000, 13900, 12200, 13000, 17900, 15000, 16500, 15300, 18900];
