// Opens one of the player's levels: its board, and the dialogs over it.

import type { VNode } from 'preact';
import { LevelError } from '../../core/level/level-error';
import type { Draft } from '../../core/progress/drafts';
import type { Game } from '../play/mode';
import type { Screen } from '../shell/screen';
import { DraftEditor } from './draft-editor';
import { refuse, screenOf } from './screen';
import { Details, Hint, Share } from './screens/editor-dialogs';
import { EditorScreen } from './screens/editor-screen';

const OVER_THE_BOARD = { isOverlay: true };

interface OpenLevel {
  readonly editor: DraftEditor;
  readonly screen: Screen;
}

/** Kept with its history, since a stroke from the screen's edge can be taken for Back. */
const lastOpened = new WeakMap<Game, OpenLevel>();

/** @param openList Puts the list of levels beneath it again, after a playtest. */
export function openLevel(game: Game, draft: Draft, openList: () => void): void {
  let level = lastOpened.get(game);
  try {
    if (!level?.editor.holds(draft)) level = newOpenLevel(game, draft, openList);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return refuse(game.shell, `That level cannot be opened: ${error.message}`);
  }
  lastOpened.set(game, level);
  game.shell.open(level.screen);
}

function newOpenLevel(game: Game, draft: Draft, openList: () => void): OpenLevel {
  const { shell } = game;
  const { back } = shell;
  const editor: DraftEditor = new DraftEditor(game, draft, {
    refuse: (message) => refuse(shell, message, OVER_THE_BOARD),
    askForHint: (site) => openDialog(() => <Hint editor={editor} site={site} back={back} />),
    reopen() {
      openList();
      shell.open(screen);
    },
  });

  function openDialog(draw: () => VNode): void {
    editor.catchUp();
    shell.open(screenOf(draw, OVER_THE_BOARD));
  }

  const screen: Screen = screenOf(
    () => (
      <EditorScreen
        editor={editor}
        isCovered={shell.top !== screen}
        openDetails={() => openDialog(() => <Details editor={editor} back={back} />)}
        openShare={() => openDialog(() => <Share editor={editor} back={back} />)}
        back={back}
      />
    ),
    { shown: () => editor.wake(), closed: () => editor.rest() },
  );
  return { editor, screen };
}
