// The level editor. It and its styles are fetched when it is first opened.

import type { Game } from '../play/mode';
import { LevelLibrary } from './level-library';
import { EditorScreen } from './screens/editor-screen';
import { LibraryScreen } from './screens/library-screen';
import './editor.css';

/** It outlasts its screen, so that a level's history does. */
const libraries = new WeakMap<Game, LevelLibrary>();

export function libraryOf(game: Game): LevelLibrary {
  const { back } = game.shell;
  const library: LevelLibrary =
    libraries.get(game) ??
    new LevelLibrary(game, () =>
      library.editor ? (
        <EditorScreen editor={library.editor} back={back} />
      ) : (
        <LibraryScreen library={library} back={back} />
      ),
    );
  libraries.set(game, library);
  return library;
}

/** @param text A level to keep and open, in place of the list. */
export function open(game: Game, text?: string): void {
  if (text === undefined) libraryOf(game).showList();
  else libraryOf(game).openText(text);
}
