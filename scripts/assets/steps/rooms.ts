// Gathers the rooms and their stored proofs into one module.

import { readProofs, readRoom, roomFiles } from '../../rooms/room-files';
import { AssetError, writeGeneratedModule } from '../source';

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
    return `  ${JSON.stringify({ name: file.name, text, proofs })},`;
  });
  writeGeneratedModule(
    'rooms.ts',
    `export const ROOM_SOURCES: readonly {
  name: string;
  text: string;
  proofs: Record<number, [number, number][]>;
}[] = [\n${entries.join('\n')}\n];`,
  );
}
