// The level editor. It and its styles are fetched when it is first opened.

import type { Game } from '../play/mode';
import { beginLevel, openLibrary } from './level-library';
import { readLevelFile } from './open-file';
import './styles/index.css';

/** @param text A level to keep and open. If it is refused, Back leads to where it came from. */
export function open(game: Game, text?: string): void {
  if (text === undefined) return openLibrary(game);
  const keep = (level: string): void => beginLevel(game, level, () => openLibrary(game));
  void readLevelFile(game, { name: '', contents: text }, keep);
}
