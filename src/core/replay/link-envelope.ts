// Wraps a link's contents so that they can be found in a message, and known to be whole.
//
//   prefix | version | length | head check | body | checksum
//
// The head (version, length and head check) keeps this shape in every version. Its own check keeps
// a damaged version from passing for a newer one, and a damaged length for a link cut short.

import { BYTE_BITS, DIGITS } from './link-bits';
import { LinkError } from './link-error';
import { LINK_LIMITS } from './link-limits';

/** Each kind of body counts its own versions from this. */
export const LINK_VERSION = 1;

const VERSION_DIGITS = 1;
const LENGTH_DIGITS = 3;
const HEAD_CHECK_DIGITS = 2;
const HEAD_DIGITS = VERSION_DIGITS + LENGTH_DIGITS + HEAD_CHECK_DIGITS;
/** Enough for all 32 bits. */
const CHECKSUM_DIGITS = 6;

const CRC_POLYNOMIAL = 0xedb88320;
const HEX = 16;

/** A message may show a shortened link before the whole one, but not dozens. */
const MOST_CANDIDATES = 8;

const WORDS = /[0-9A-Za-z]+/g;
/** Each further round of encoding turns the "%" into "%25". */
const ESCAPES = /%(?:25)*([0-9a-f]{2})/gi;

/** CRC-32, as in zip files, which notices any change to up to four characters in a row. */
function crc32(text: string): number {
  let crc = ~0;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < BYTE_BITS; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

/** The last `count` digits of a number in base 62. */
function toDigits(value: number, count: number): string {
  if (count === 0) return '';
  const higher = toDigits(Math.floor(value / DIGITS.length), count - 1);
  return higher + DIGITS.charAt(value % DIGITS.length);
}

function fromDigits(digits: string): number {
  return [...digits].reduce((value, digit) => value * DIGITS.length + DIGITS.indexOf(digit), 0);
}

/** @param length Of all that follows the prefix. */
export function headOf(version: number, length: number): string {
  const fields = toDigits(version, VERSION_DIGITS) + toDigits(length, LENGTH_DIGITS);
  return fields + toDigits(crc32(fields), HEAD_CHECK_DIGITS);
}

function withChecksum(text: string): string {
  return text + toDigits(crc32(text), CHECKSUM_DIGITS);
}

/**
 * Gives a link's fragment.
 * @param prefix Letters and an "=", which say what kind of thing the body is.
 * @throws LinkError when it would be too large.
 */
export function seal(prefix: string, body: string, version = LINK_VERSION): string {
  const length = HEAD_DIGITS + body.length + CHECKSUM_DIGITS;
  if (length > LINK_LIMITS.characters) throw new LinkError('characters');
  return withChecksum(prefix + headOf(version, length) + body);
}

/** With an empty address, the fragment alone is a code. */
export function addressed(address: string, fragment: string): string {
  const [page] = address.split('#');
  return page ? `${page}#${fragment}` : fragment;
}

export interface Unsealed {
  readonly version: number;
  readonly body: string;
}

/**
 * Finds a sealed fragment of the first version in whatever was pasted, and gives its body.
 * @throws LinkError
 */
export function unseal(prefix: string, pasted: string): string {
  return unsealUpTo(LINK_VERSION, prefix, pasted).body;
}

/** The same, for a kind of body that has later versions, up to `newest`. */
export function unsealUpTo(newest: number, prefix: string, pasted: string): Unsealed {
  if (pasted.length > LINK_LIMITS.pastedCharacters) throw new LinkError('characters');
  const text = pasted.replace(ESCAPES, (_, hex: string) => String.fromCharCode(parseInt(hex, HEX)));
  let firstError: unknown;
  for (const candidate of candidatesIn(text, prefix, newest)) {
    try {
      return open(prefix, candidate, newest);
    } catch (error) {
      firstError ??= error;
    }
  }
  if (firstError instanceof Error) throw firstError;
  const [, fragment] = /#(\w+)\W*$/.exec(text) ?? [];
  throw new LinkError(fragment && prefix.startsWith(fragment) ? 'cut' : 'none');
}

/** What follows each prefix in the text, the likeliest first. */
function candidatesIn(text: string, prefix: string, newest: number): string[] {
  // A line may wrap anywhere, even within the prefix.
  const prefixes = new RegExp(`(#?)${[...prefix].join('[\\s>]*')}`, 'gi');
  const marked: string[] = [];
  const unmarked: string[] = [];
  for (const { 0: found, 1: mark, index = 0 } of text.matchAll(prefixes)) {
    const list = mark ? marked : unmarked;
    if (list.length < MOST_CANDIDATES) list.push(text.slice(index + found.length));
  }
  // A double click selects a code without its prefix.
  const version = readHead(text.match(WORDS)?.[0] ?? '')?.version ?? 0;
  const isBare = version >= LINK_VERSION && version <= newest;
  return [...marked, ...unmarked, ...(isBare ? [text] : [])];
}

/** Null when the head's check fails. */
function readHead(code: string): { version: number; length: number } | null {
  const version = fromDigits(code.slice(0, VERSION_DIGITS));
  const length = fromDigits(code.slice(VERSION_DIGITS, VERSION_DIGITS + LENGTH_DIGITS));
  return code.startsWith(headOf(version, length)) ? { version, length } : null;
}

/** Skips all but letters and digits, and lets the stored length say where the link ends. */
function open(prefix: string, text: string, newest: number): Unsealed {
  const words = text.match(WORDS) ?? [];
  const digits = words.join('');
  const head = readHead(digits);
  if (!head) throw new LinkError(digits.length < HEAD_DIGITS ? 'cut' : 'altered');

  const { version, length } = head;
  if (version > newest) throw new LinkError('format');
  if (length > LINK_LIMITS.characters) throw new LinkError('characters');
  if (version < LINK_VERSION || length < HEAD_DIGITS + CHECKSUM_DIGITS) {
    throw new LinkError('altered');
  }
  const bodyEnd = length - CHECKSUM_DIGITS;
  if (withChecksum(prefix + digits.slice(0, bodyEnd)) === prefix + digits.slice(0, length)) {
    return { version, body: digits.slice(HEAD_DIGITS, bodyEnd) };
  }
  throw new LinkError(isAllThere(text, words, length) ? 'altered' : 'cut');
}

/** Words after a cut link may make up its length, but seldom end just where it would have. */
function isAllThere(text: string, words: readonly string[], length: number): boolean {
  const unbroken = /^\S*[0-9A-Za-z]/.exec(text)?.[0] ?? '';
  let count = 0;
  return unbroken.length >= length || words.some((word) => (count += word.length) === length);
}
