// Opens one of the player's levels: its board, and the dialogs over it.

import type { VNode } from 'preact';
import type { Site } from '../../core/editing/brushes';
import { LevelError } from '../../core/level/level-error';
import type { Draft } from '../../core/progress/drafts';
import type { Game } from '../play/mode';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import { DraftEditor } from './draft-editor';
import type { EditorDocument } from './editor-document';
import { refuse, screenOf } from './screen';
import { Details, Share } from './screens/editor-dialogs';
import { EditorScreen } from './screens/editor-screen';
import { WordsDialog } from './screens/fields';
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

/** It is an edit like any other: stored as it is typed, and a step of the level's Undo. */
export function askToRename(game: Game, draft: Draft, openList: () => void): void {
  const doc = levelFor(game, draft, openList)?.editor.doc;
  if (!doc) return;
  const { shell } = game;
  const { title = '' } = doc.sketch.settings;
  const cancel = (): void => {
    doc.set('title', title);
    shell.back();
  };
  const draw = (): VNode => (
    <WordsDialog
      title="Rename"
      label="Title"
      value={title}
      onChange={(typed) => doc.set('title', typed)}
      done={shell.back}
      cancel={cancel}
    />
  );
  shell.open(screenOf(draw, { escape: cancel }));
}

/** What was typed is kept however the dialog is left, unless that is by Cancel or Escape. */
function askForHint(shell: Shell, doc: EditorDocument, site: Site): void {
  const old = doc.hintAt(site) ?? '';
  let words = old;
  const cancel = (): void => {
    words = old;
    shell.back();
  };
  const draw = (): VNode => (
    <WordsDialog
      title="Hint"
      label="Its words"
      value={old}
      onChange={(typed) => (words = typed)}
      done={shell.back}
      cancel={cancel}
    />
  );
  const closed = (): void => {
    if (words !== old) doc.setHint(site, words);
  };
  shell.open(screenOf(draw, { ...OVER_THE_BOARD, escape: cancel, closed }));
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
    askForHint: (site) => askForHint(shell, editor.doc, site),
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
