// The score for each stage's third medal, from stage 1. Written by `npm run medals`.

// prettier-ignore
export const MEDAL_SCORES: readonly number[] = [5500, 4600, 6600, 5200, 2500, 8900, 5500, 8700, 10200, 5100, 4100, 5000, 4400, 7600, 8200, 5300, 3500, 7100, 5500, 6100, 14100, 12400, 13600, 18300, 15400, 17100, 15700, 19500];
