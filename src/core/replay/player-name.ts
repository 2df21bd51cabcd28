// The name that a player may put on a link. It is a stranger's text wherever it is shown.

/** In code points, which every engine counts alike. */
export const NAME_LENGTH = 16;

/** Control codes, halves of a character, and the marks that reorder the rest of a line. */
const UNSHOWABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const NOTHING_TO_SEE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** One short line, or '' for no name. */
export function cleanName(typed: string): string {
  const line = typed.replace(/\s/g, ' ').replace(UNSHOWABLE, '').replace(/ +/g, ' ').trim();
  const name = [...line.normalize()].slice(0, NAME_LENGTH).join('').trim();
  return NOTHING_TO_SEE.test(name) ? '' : name;
}

/** For use in a sentence, where a name in Arabic or Hebrew would pull the next figure before it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
