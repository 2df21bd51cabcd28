// The largest level that the reader accepts. A 60 s stage is about 700 columns by 16 rows.

import { crow } from '../content/crow';

export const LEVEL_LIMITS = {
  characters: 1_000_000,
  columns: 4096,
  rows: 128,
  areas: 16,
  /** Columns times rows, over all areas. Ragged rows let a short file describe a great many. */
  cells: 1_000_000,
  /** Foes, pickups, triggers and rows of spikes in one area. */
  things: 10_000,
  /** In one area. */
  crows: crow.limit.most,
  /** Of a title, a hint or an area's name. */
  textLength: 120,
} as const;
