// Making, keeping, trying, opening and sharing levels, through the real session.

import { setImmediate as settled } from 'node:timers/promises';
import { PALETTE, PLAY_HERE } from '../../../src/app/editor/tools';
import type { LibraryDialog, LevelLibrary } from '../../../src/app/editor/level-library';
import type { Sendable } from '../../../src/app/host/sharing';
import { MOST_OPENED_BYTES } from '../../../src/app/workers/file-limit';
import { verdictWords } from '../../../src/app/ui/verdict-words';
import { UNDO_STEPS } from '../../../src/core/editing/history';
import { DRAFT_ROOM } from '../../../src/core/progress/drafts';
import { NEW_SAVE, readSave, writeSave } from '../../../src/core/progress/save';
import { exportSave, importSave } from '../../../src/core/progress/save-file';
import { TILE } from '../../../src/core/rules/units';
import { FLAT_MAP, levelText } from '../../core/level/level-text';
import { COUNTDOWN_FRAMES, fakeGame, type FakeStorage } from '../fakes';

function dialogOf<Name extends LibraryDialog['name']>({ dialog }: LevelLibrary, name: Name) {
  expect(dialog?.name).toBe(name);
  return dialog as LibraryDialog & { name: Name };
}

async function atShelf(storage?: FakeStorage) {
  const game = fakeGame(undefined, storage);
  await game.choose('Editor');
  const library = (await import('../../../src/app/editor')).libraryOf(game.session);
  async function open(contents: string | Buffer<ArrayBuffer>, name = 'a.level') {
    await library.openFile(new File([contents], name));
    await settled();
  }
  return { game, library, open, drafts: () => game.session.profile.save.drafts };
}

async function atBlankLevel() {
  const shelf = await atShelf();
  shelf.library.startBlank();
  const editor = shelf.library.editor!;
  const { doc } = editor;
  function draw(tool: string, ...sites: [number, number][]) {
    doc.take([...PALETTE, PLAY_HERE].find(({ name }) => name === tool)!);
    for (const [column, storey] of sites) doc.drawTo({ column, storey });
    doc.endStroke();
  }
  return { ...shelf, editor, doc, draw };
}

describe('drawing', () => {
  test('a stroke leaves no holes, is one step to undo, and is stored at once', async () => {
    const { game, doc, draw } = await atBlankLevel();
    const blank = doc.text;
    draw('Fish', [5, 4], [9, 4]);
    const drawn = doc.text;
    expect(drawn).toContain('.....ooooo...');
    expect((await atShelf(game.storage)).drafts()).toMatchObject([{ text: drawn }]);
    doc.undo();
    expect([doc.text, doc.canUndo]).toEqual([blank, false]);
    expect((await atShelf(game.storage)).drafts()).toMatchObject([{ text: blank }]);
    doc.redo();
    expect([doc.text, doc.canRedo]).toEqual([drawn, false]);
  });

  test('a drag carries one rat, and a cancelled stroke leaves nothing', async () => {
    const { doc, draw } = await atBlankLevel();
    draw('Rat', [5, 6], [9, 6]);
    expect(doc.area.rows.join('').match(/r/g)).toHaveLength(1);
    const { area } = doc;
    doc.drawTo({ column: 12, storey: 3 });
    doc.cancelStroke();
    doc.endStroke();
    expect(doc.area).toBe(area);
  });

  test('the history is bounded, and a new edit drops what was undone', async () => {
    const { doc, draw } = await atBlankLevel();
    for (let column = 0; column <= UNDO_STEPS; column++) draw('Fish', [column, 6]);
    while (doc.canUndo) doc.undo();
    expect(doc.area.rows.join('').match(/o/g)).toHaveLength(1);
    draw('Spikes', [5, 3]);
    expect(doc.canRedo).toBe(false);
  });

  test('touching a door goes in, and undoing the door comes out', async () => {
    const { doc, draw } = await atBlankLevel();
    draw('Door', [8, 5]);
    draw('Door', [8, 4]);
    expect(doc.area.name).toBe('room 1');
    doc.undo();
    expect([doc.areaIndex, doc.sketch.areas.length]).toEqual([0, 1]);
  });

  test('a mistake is placed, is told in the names of tools, and stops play', async () => {
    const { game, editor, draw } = await atBlankLevel();
    draw('Gap', [1, 2]);
    await settled();
    expect(editor.review).toMatchObject({ mistake: { cell: { area: 0, column: 1, row: 7 } } });
    editor.play();
    expect(editor.dialog).toEqual({
      name: 'refusal',
      message: expect.stringMatching(/^Start has nothing/),
    });
    expect(editor.link(false)).toMatch(/^Start has nothing/);
    expect(game.screen()).toBe('editor');
  });

  test('a dead end is told in metres from the start, as the run counts them', async () => {
    const { editor, draw } = await atBlankLevel();
    draw('Start', [20, 3]);
    draw('Roof', [22, 15]);
    await settled();
    expect(verdictWords(editor.review).detail).toBe('No unhurt cat gets past 1 m.');
  });

  test('touching the verdict of a prover that failed asks it again', async () => {
    const { editor } = await atBlankLevel();
    await settled();
    editor.review = 'failed';
    editor.followVerdict();
    await settled();
    expect(verdictWords(editor.review).word).toBe('Fair');
  });

  test('the Door tool says why it does nothing', async () => {
    const { doc, draw } = await atBlankLevel();
    // Without a start there is nothing to prove, which keeps this quick.
    draw('Eraser', [1, 3]);
    for (let column = 3; column < 20; column++) draw('Door', [column, 3]);
    expect(doc.help).toMatch(/No more/);
    draw('Door', [3, 3]);
    expect(doc.help).toMatch(/no doors/);
  });

  test('a level that was left by mistake still has its history, unless it has changed', async () => {
    const { game, library, draw, drafts } = await atBlankLevel();
    draw('Fish', [5, 4]);
    game.session.escape();
    library.edit(drafts()[0]!);
    expect(library.editor!.doc.canUndo).toBe(true);
    const text = levelText(...FLAT_MAP);
    library.edit({ ...drafts()[0]!, text });
    expect(library.editor!.doc.text).toBe(text);
  });

  test('Back climbs from a dialog to the level, the list and the title', async () => {
    const { game, library, editor } = await atBlankLevel();
    editor.open({ name: 'details' });
    game.session.escape();
    expect([library.editor, editor.dialog]).toEqual([editor, null]);
    game.session.escape();
    expect(library.editor).toBeNull();
    game.session.escape();
    expect(game.screen()).toBe('title');
  });
});

describe('trying a level', () => {
  const GAP_FOR_EACH_HEART = [14, 22, 30];

  test('from a spot begins on the floor before a gap, and returns to the same document', async () => {
    const { game, library, editor, draw, drafts } = await atBlankLevel();
    draw('Gap', [20, 2], [21, 2]);
    draw('Play from a spot', [21, 9]);
    expect(game.session.current.run.state.hero).toMatchObject({ x: 19.5 * TILE, y: 8 * TILE });
    game.play([[2, 14]]);
    await settled();
    expect(game.buttons()).toContain('Edit');
    game.session.quit();
    await settled();
    expect(library.editor).toBe(editor);
    expect(editor.review).toMatchObject({ judgement: { verdict: 'fair', isFinal: true } });
    expect(game.session.profile.save).toEqual({
      ...NEW_SAVE,
      drafts: [{ ...drafts()[0], run: null }],
    });
  });

  test('a death past a checkpoint goes on from there', async () => {
    const { game, editor, draw } = await atBlankLevel();
    draw('Checkpoint', [10, 3]);
    for (const from of GAP_FOR_EACH_HEART) draw('Gap', [from, 2], [from + 2, 2]);
    editor.play();
    game.play([]);
    await settled();
    game.session.jumpDown(1);
    expect(game.session.current.run.state.hero.x).toBe(10.5 * TILE);
    game.session.pause();
    expect(game.buttons()).toContain('Edit');
  });

  test("the maker's run goes with the link for as long as it still finishes", async () => {
    const { game, editor, doc, draw } = await atBlankLevel();
    draw('Fish', [5, 3], [9, 3]);
    editor.play();
    game.play([]);
    await settled();
    game.session.quit();
    draw('Fish', [10, 3]);
    await settled();
    const { link } = editor.link(true) as Sendable;

    const friend = fakeGame();
    friend.session.openLink(link);
    await settled();
    expect(friend.text()).toMatch(/Fair.*Finished/);
    const sent = friend.text();
    await friend.choose('Race');
    expect(friend.session.current.setup.id).toMatchObject({ text: doc.text });
    friend.frames(COUNTDOWN_FRAMES);
    expect(sent).toContain(` ${friend.play([]).score} points`);
    await friend.choose('Back');
    expect(friend.storage.items.size).toBe(0);
    await friend.choose('Keep and edit');
    expect(friend.session.profile.save.drafts).toMatchObject([{ text: doc.text }]);

    for (const from of GAP_FOR_EACH_HEART) draw('Gap', [from, 2], [from + 2, 2]);
    await settled();
    expect((editor.link(true) as Sendable).link).toContain('#level=');
  });
});

describe('files', () => {
  const TYPED = levelText(
    '// Mine',
    'Title: Café/Été',
    'district Harbour',
    'map',
    '@  F',
    '####',
    '',
  ).replaceAll('\n', '\r\n');

  test.each([
    ['UTF-8', Buffer.from(TYPED)],
    ['UTF-16', Buffer.from(`\ufeff${TYPED}`, 'utf16le')],
    ['Windows-1252', Buffer.from(TYPED, 'latin1')],
  ])('a level in %s leaves as it came, also after an edit is undone', async (_, bytes) => {
    const { game, library, open, drafts } = await atShelf();
    await open(bytes);
    const editor = library.editor!;
    editor.doc.set('speed', '2');
    expect(editor.doc.text).toContain('// Mine');
    editor.doc.undo();
    editor.download();
    expect(game.sharing.download).toHaveBeenCalledWith('café-été.level', TYPED);
    await open(bytes);
    expect(drafts()).toHaveLength(1);
  });

  test('an unfinished level opens, to be finished', async () => {
    const { library, open } = await atShelf();
    await open(levelText('map', '.r.', '...'));
    expect(library.editor!.review).toMatchObject({ mistake: { problem: expect.any(String) } });
  });

  test.each(
    [
      ['', /empty/],
      ['Dear diary', /does not look like a level/],
      [levelText('map', '@.x.f'), /line 3, column 3/],
      [levelText('district Mars', ...FLAT_MAP), /"Mars" is unknown/],
      ['\x89PNG\r\n\x1a\n\0\0', /not a text file/],
      [
        '<map orientation="isometric" width="1" height="1" tilewidth="8" tileheight="8"/>',
        /isometric/,
      ],
      ['x'.repeat(MOST_OPENED_BYTES + 1), /over 4 MB/],
    ].map(([text, message]) => [message, text] as [RegExp, string]),
  )('a file is refused with %s', async (message, text) => {
    const { library, open, drafts } = await atShelf();
    await open(text);
    expect(library.dialog).toEqual({ name: 'refusal', message: expect.stringMatching(message) });
    expect(drafts()).toEqual([]);
  });

  test('a map whose layers could each be the solid one asks which, and again on request', async () => {
    const { library, open, drafts } = await atShelf();
    const layer = (name: string, data: number[]) => ({
      type: 'tilelayer',
      name,
      width: 4,
      height: 2,
      data,
    });
    const layers = [
      layer('Alpha', [1, 0, 0, 0, 0, 0, 0, 0]),
      layer('Beta', [0, 0, 0, 0, 1, 1, 1, 1]),
    ];
    const size = { width: 4, height: 2, tilewidth: 8, tileheight: 8 };
    await open(
      JSON.stringify({ orientation: 'orthogonal', ...size, layers, tilesets: [] }),
      'Roofs.tmj',
    );
    const dialog = dialogOf(library, 'layers');
    expect(dialog.layers).toMatchObject([
      { name: 'Alpha', cells: 1 },
      { name: 'Beta', cells: 4 },
    ]);
    dialog.choose(['Alpha']);
    await settled();
    dialogOf(library, 'imported').chooseLayers();
    await settled();
    expect(dialogOf(library, 'layers').layers).toEqual(dialog.layers);
    dialogOf(library, 'layers').choose(['Beta']);
    await settled();
    dialogOf(library, 'imported').keep();
    expect(drafts()).toMatchObject([{ text: expect.stringMatching(/title Roofs\n[^]*####/) }]);
  });
});

describe('drafts in the save', () => {
  const draft = (id: number, title: string) => ({
    id,
    text: levelText(`title ${title}`, ...FLAT_MAP),
    run: null,
  });
  const saveOf = (...drafts: ReturnType<typeof draft>[]) => ({ ...NEW_SAVE, drafts });

  test('an import keeps both forms of a level that changed, and a second adds nothing', () => {
    const file = exportSave(saveOf(draft(0, 'Theirs'), draft(1, 'Same'), draft(5, 'New')));
    const joined = importSave(saveOf(draft(0, 'Mine'), draft(1, 'Same')), file);
    expect(joined.drafts).toEqual([
      draft(0, 'Mine'),
      draft(1, 'Same'),
      draft(2, 'Theirs'),
      draft(5, 'New'),
    ]);
    expect(importSave(joined, file)).toEqual(joined);
  });

  test('an import whose levels would not fit is refused whole', () => {
    const large = (letter: string) => saveOf(draft(0, letter.repeat(DRAFT_ROOM / 2)));
    expect(() => importSave(large('a'), exportSave(large('b')))).toThrow(/no room/);
  });

  test('an edit that would not fit is refused, and the level stays as it was', async () => {
    const { game, editor, doc, draw, drafts } = await atBlankLevel();
    const filler = draft(1, 'x'.repeat(DRAFT_ROOM - 2000));
    game.session.profile.update((save) => ({ ...save, drafts: [...save.drafts, filler] }));
    const { text } = doc;
    draw('Finish', [900, 3]);
    expect([doc.text, drafts()[0]!.text, doc.canUndo]).toEqual([text, text, false]);
    expect(editor.dialog).toEqual({ name: 'refusal', message: expect.stringContaining('no room') });
  });

  test("a maker's run whose presses overlap is not taken for one", () => {
    const run = {
      rules: 1,
      presses: [
        [5, 9],
        [8, 12],
      ],
      ticks: 20,
      assists: { speedPercent: 100, autoHold: false },
    };
    const text = writeSave(saveOf(draft(0, 'A'))).replace(
      '"run":null',
      `"run":${JSON.stringify(run)}`,
    );
    expect(readSave(text)).toBe('damaged');
    expect(readSave(text.replace('[8,12]', '[9,12]'))).toMatchObject({ drafts: [{ id: 0 }] });
  });

  test('a new level does not take the title of another', async () => {
    const { library, drafts } = await atBlankLevel();
    library.startBlank();
    library.remove(drafts()[1]!);
    library.startBlank();
    expect(library.editor!.settings.title).toBe('Level 3');
  });

  test('a level is deleted, and no other', async () => {
    const { library, drafts } = await atBlankLevel();
    library.startFromStage(1);
    library.remove(drafts()[1]!);
    expect(drafts()).toMatchObject([{ text: expect.stringContaining(' remix\n') }]);
  });
});
