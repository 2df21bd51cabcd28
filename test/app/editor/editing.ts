// A game at the list of levels, and the ways to work the editor from there.

import { setImmediate as settled } from 'node:timers/promises';
import type { VNode } from 'preact';
import type { DraftEditor } from '../../../src/app/editor/draft-editor';
import type { ListActions } from '../../../src/app/editor/screens/library-screen';
import { PALETTE, PLAY_HERE, SELECT } from '../../../src/app/editor/tools';
import { titleOf } from '../../../src/core/level/read-settings';
import type { Draft } from '../../../src/core/progress/drafts';
import { FLAT_MAP, levelText } from '../../core/level/level-text';
import { fakeGame, type FakeStorage } from '../fakes';

const BOARD = { width: 384, height: 480 };

/** @param padding Characters of comment, to take up room. */
export function draftOf(id: number, title: string, padding = 0): Draft {
  const comment = padding > 0 ? [`//${'x'.repeat(padding)}`] : [];
  return { id, text: levelText(`title ${title}`, ...comment, ...FLAT_MAP), run: null };
}

export function titlesOf(drafts: readonly Draft[]) {
  return drafts.map(({ text }) => titleOf(text));
}

export async function atShelf(storage?: FakeStorage) {
  const game = fakeGame(undefined, storage);
  await game.choose('Editor');
  const shown = () =>
    (game.shell.top.draw() as VNode<{ editor: DraftEditor; actions: ListActions }>).props;

  async function open(contents: string | Buffer<ArrayBuffer>, name = 'a.level') {
    const file = new File([contents], name);
    const bytes = await file.arrayBuffer();
    file.arrayBuffer = async () => bytes;
    shown().actions.openFile(file);
    await settled();
  }

  function draw(tool: string, ...sites: [number, number][]) {
    const { doc } = shown().editor;
    doc.take([...PALETTE, PLAY_HERE, SELECT].find(({ name }) => name === tool)!);
    for (const [column, storey] of sites) doc.drawTo({ column, storey });
    doc.endStroke();
  }

  async function remove(title: string) {
    await game.choose(`Delete ${title}`);
    await game.choose('Delete');
  }

  /** Into the dialog that asks for one line. */
  function type(words: string) {
    (game.shell.top.draw() as VNode<{ onChange(typed: string): void }>).props.onChange(words);
  }

  return {
    ...{ game, open, draw, remove, type },
    /** Of the level that is on the screen. */
    editorShown: () => shown().editor,
    drafts: () => game.save().drafts,
    titles: () => titlesOf(game.save().drafts),
    binned: () => titlesOf(game.save().bin),
  };
}

export async function atBlankLevel() {
  const shelf = await atShelf();
  await shelf.game.choose('New level');
  const editor = shelf.editorShown();
  editor.doc.viewportFor(BOARD.width, BOARD.height);
  return { ...shelf, editor, doc: editor.doc };
}
