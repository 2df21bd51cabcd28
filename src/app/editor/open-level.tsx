// Opens one of the player's levels: its board, and the dialogs over it.

import type { VNode } from 'preact';
import { LevelError } from '../../core/level/level-error';
import type { Draft } from '../../core/progress/drafts';
import type { Game } from '../play/mode';
import type { Screen } from '../shell/screen';
import { DraftEditor } from './draft-editor';
import { askForWords, refuse, screenOf } from './screen';
import { Details, Share } from './screens/editor-dialogs';
import { EditorScreen } from './screens/editor-screen';
import type { Stamp } from './stamp-list';
import { SELECT } from './tools';

const OVER_THE_BOARD = { isOverlay: true };

interface OpenLevel {
  readonly editor: DraftEditor;
  readonly screen: Screen;
}

/** Kept with its view and its tool, since a stroke from the screen's edge can be taken for Back. */
const lastOpened = new WeakMap<Game, OpenLevel>();

/** @param openList Puts the list of levels beneath it again, after a playtest. */
export function openLevel(game: Game, draft: Draft, openList: () => void): void {
  const level = levelFor(game, draft, openList);
  if (level) game.shell.open(level.screen);
}

/** It is an edit like any other, which the level's Undo can take back. */
export function renameLevel(game: Game, draft: Draft, title: string, openList: () => void): void {
  levelFor(game, draft, openList)?.editor.doc.set('title', title);
}

/** Says why, if there is none. */
function levelFor(game: Game, draft: Draft, openList: () => void): OpenLevel | undefined {
  let level = lastOpened.get(game);
  try {
    if (!level?.editor.holds(draft)) level = newOpenLevel(game, draft, openList);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return void refuse(game.shell, `That level cannot be opened: ${error.message}`);
  }
  lastOpened.set(game, level);
  return level;
}

function newOpenLevel(game: Game, draft: Draft, openList: () => void): OpenLevel {
  const { shell } = game;
  const { back } = shell;
  const editor: DraftEditor = new DraftEditor(game, draft, {
    refuse: (message) => refuse(shell, message, OVER_THE_BOARD),
    askForHint(site) {
      const question = { title: 'Hint', label: 'Its words', value: editor.doc.hintAt(site) ?? '' };
      askForWords(shell, question, (words) => editor.doc.setHint(site, words));
    },
    reopen() {
      openList();
      shell.open(screen);
    },
  });

  function openDialog(draw: () => VNode): void {
    editor.catchUp();
    shell.open(screenOf(draw, OVER_THE_BOARD));
  }

  let lastStamp: string | undefined;
  function chooseStamp({ title, clip }: Stamp): void {
    lastStamp = title;
    back();
    editor.stretches.insert(clip, `Added ${title}`);
  }

  function openStamps(): void {
    const [tier] = editor.settings.tiers;
    shell.load(
      import('./screens/stamps-dialog'),
      ({ Stamps }) =>
        openDialog(() => <Stamps tier={tier} last={lastStamp} choose={chooseStamp} back={back} />),
      'The stamps',
    );
  }

  function escape(): void {
    const { doc } = editor;
    if (doc.tool === SELECT) doc.take(doc.paintingTool);
    else back();
  }

  const screen: Screen = screenOf(
    () => (
      <EditorScreen
        editor={editor}
        isCovered={shell.top !== screen}
        openDetails={() => openDialog(() => <Details editor={editor} back={back} />)}
        openShare={() => openDialog(() => <Share editor={editor} back={back} />)}
        openStamps={openStamps}
        back={back}
      />
    ),
    { shown: () => editor.wake(), closed: () => editor.rest(), escape },
  );
  return { editor, screen };
}
