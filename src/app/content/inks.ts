// The colours that mean the same in every district, in the game and in the editor.

export const INKS = {
  /** The hero, and every edge that can be landed on. */
  cream: '#fff4e0',
  danger: '#ff7a45',
  graze: '#5ee6d0',
  /** For the least of near misses. */
  faintGraze: '#a9d8d6',
  fish: '#ffd84d',
  rival: '#a9c4ff',
  water: '#3f7fd0',
  faint: '#7563b8',
};
