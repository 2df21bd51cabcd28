// Edits to a generated project. Each can be made again without changing anything more.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AssetError } from '../assets/source';

/** What the pattern finds is replaced. It must find the replacement too, to be repeatable. */
export type Edit = readonly [pattern: RegExp, replacement: string | ((found: string) => string)];

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function edit(path: string, ...edits: Edit[]): void {
  let text = readFileSync(path, 'utf8');
  for (const [pattern, replacement] of edits) {
    if (text.search(pattern) < 0) {
      throw new AssetError(
        `${path} has nothing like ${pattern}. Delete the native folder to generate it afresh.`,
      );
    }
    text = text.replace(pattern, typeof replacement === 'string' ? () => replacement : replacement);
  }
  write(path, text);
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
