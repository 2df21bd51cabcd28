// Gathers the rooms and their stored proofs into one module.

import type { Press } from '../../../src/core/sim/presses';
import { readProofs, readRoom, roomFiles } from '../../rooms/room-files';
import { AssetError, writeGeneratedModule } from '../source';

/** Each press and release as the ticks since the last: small numbers that repeat compress well. */
function waitsOf(presses: readonly Press[]): number[] {
  return presses.flat().map((tick, index, ticks) => tick - (ticks[index - 1] ?? 0));
}

export function build(): void {
  const entries = roomFiles().map((file) => {
    const proofs = readProofs(file);
    const unproved = readRoom(file).tiers.find((tier) => !proofs[tier]);
    if (unproved) {
      throw new AssetError(
        `${file.path}: it has no proof at speed ${unproved}. Run "npm run proofs".`,
      );
    }
    // Comments, titles and the sky at the end of each row are for people; the game needs none.
    const text = file.text
      .replace(/^\s*(\/\/|title\b).*$/gim, '')
      .replace(/(.)\.+\s*$/gm, '$1')
      .replace(/\s*\n/g, '\n');
    const waits = Object.entries(proofs).map(
      ([tier, presses]) => [tier, waitsOf(presses)] as const,
    );
    return { name: file.name, text, waits: Object.fromEntries(waits) };
  });
  // Like is kept with like, which also compresses better.
  const list = (field: 'name' | 'text' | 'waits'): string =>
    `[\n${entries.map((entry) => `  ${JSON.stringify(entry[field])},\n`).join('')}]`;
  writeGeneratedModule(
    'rooms.ts',
    `export const ROOM_NAMES: readonly string[] = ${list('name')};

export const ROOM_TEXTS: readonly string[] = ${list('text')};

/** By speed tier, the ticks from each press or release to the next. */
export const ROOM_WAITS: readonly Record<number, number[]>[] = ${list('waits')};`,
  );
}
