// Keeps other people's text from giving orders to a terminal.

/** Control codes, line breaks, and the marks that reorder the rest of a line. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const HEX_DIGITS = 4;

export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(UNPRINTABLE, '\ufffd');
}

/** One line of JSON. By itself, `JSON.stringify` escapes only the first 32 control codes. */
export function printableJson(value: object): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(HEX_DIGITS, '0')}`,
  );
}
