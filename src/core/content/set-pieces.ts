// The set pieces: rooms that are built round one large, animated thing.

export const SET_PIECES = [
  'clock-tower',
  'crane',
  'restaurant',
  'airship',
  'chase',
  'demolition',
] as const;

export type SetPiece = (typeof SET_PIECES)[number];
