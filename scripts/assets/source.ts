// Reading asset sources and writing what is generated from them.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROJECT_ROOT = join(__dirname, '..', '..');
const GENERATED_FOLDER = join(PROJECT_ROOT, 'src', 'generated');

/** A mistake in an asset's source, shown without a stack trace. */
export class AssetError extends Error {}

export interface Source {
  /** From the project's root. */
  readonly path: string;
  readonly text: string;
}

export interface SourceLine {
  /** Without the spaces around it. */
  readonly text: string;
  readonly words: readonly string[];
  /** Makes an error that names this file and line. */
  mistake(message: string): AssetError;
}

/** The files of one folder under assets/ that have the given ending, in name order. */
export function readSources(folder: string, ending: string): Source[] {
  return readdirSync(join(PROJECT_ROOT, 'assets', folder))
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => `assets/${folder}/${name}`)
    .map((path) => ({ path, text: readFileSync(join(PROJECT_ROOT, path), 'utf8') }));
}

/**
 * The lines that follow a source's header, such as `sprites 1`, less blank lines and `//` comments.
 * Any line ending and a byte-order mark are accepted.
 */
export function linesOf(source: Source, header: string): SourceLine[] {
  const [first, ...rest] = source.text
    .split(/\r\n?|\n/)
    .map((raw, index): SourceLine => {
      const text = raw.trim();
      return {
        text,
        words: text.split(/\s+/),
        mistake: (message) => new AssetError(`${source.path}:${index + 1}: ${message}`),
      };
    })
    .filter((line) => line.text !== '' && !line.text.startsWith('//'));
  if (first?.words.join(' ').toLowerCase() !== header) {
    const message = `The file must begin with "${header}".`;
    throw first?.mistake(message) ?? new AssetError(`${source.path}:1: ${message}`);
  }
  return rest;
}

/** Leaves an unchanged file alone, so that a watching bundler does not rebuild. */
export function writeGenerated(name: string, content: string | Uint8Array): void {
  const path = join(GENERATED_FOLDER, name);
  const bytes = Buffer.from(content);
  if (existsSync(path) && readFileSync(path).equals(bytes)) return;
  mkdirSync(GENERATED_FOLDER, { recursive: true });
  writeFileSync(path, bytes);
}

export function writeGeneratedModule(name: string, code: string): void {
  writeGenerated(
    name,
    `// Generated from assets/ by \`npm run assets\`. Do not edit.\n\n${code}\n`,
  );
}
