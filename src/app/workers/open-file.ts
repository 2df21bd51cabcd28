// Turns a file that the player chose, a level or a Tiled map, into a level's text.

import { decodeText } from '../../core/files/decode-text';
import { LevelError } from '../../core/level/level-error';
import { readSketch } from '../../core/level/read-sketch';
import { looksLikeTiledMap } from '../../core/tiled/detect';
import {
  importMap,
  LayerChoiceError,
  listLayers,
  TiledError,
  type LayerSummary,
} from '../../core/tiled/import-map';

export interface LevelFile {
  readonly name: string;
  readonly contents: Uint8Array | string;
  /** For a map: the layers that the player has said are solid, or a wish to say so. */
  readonly solid?: readonly string[] | 'ask';
}

export type OpenedFile =
  /** The notes say what an import assumed and left out. */
  | { readonly text: string; readonly notes: readonly string[] }
  /** The player must say which of these are solid. */
  | { readonly layers: readonly LayerSummary[] }
  | { readonly refusal: string };

export function openFile({ name, contents, solid }: LevelFile): OpenedFile {
  const text = typeof contents === 'string' ? contents : decodeText(contents);
  if (typeof contents !== 'string' && text.includes('\0'))
    return { refusal: 'That is not a text file, so it is neither a level nor a Tiled map.' };
  try {
    if (looksLikeTiledMap(text)) {
      if (solid === 'ask') return { layers: listLayers(text) };
      const imported = importMap(text, { solid, title: name.replace(/\.\w+$/, '') });
      return { text: imported.text, notes: imported.warnings };
    }
    // An unfinished level opens too, since the editor is where it gets finished.
    readSketch(text);
    return { text, notes: [] };
  } catch (error) {
    if (error instanceof LayerChoiceError) return { layers: error.layers };
    if (error instanceof TiledError) return { refusal: error.message };
    if (error instanceof LevelError) return { refusal: `There is a mistake at ${error.message}` };
    throw error;
  }
}
