// Opening, sharing and storing levels, through the real session.

import { setImmediate as settled } from 'node:timers/promises';
import type { Sendable } from '../../../src/app/host/sharing';
import { MOST_OPENED_BYTES } from '../../../src/app/workers/file-limit';
import { DRAFT_ROOM } from '../../../src/core/progress/drafts';
import { NEW_SAVE, readSave, writeSave } from '../../../src/core/progress/save';
import { exportSave, importSave } from '../../../src/core/progress/save-file';
import { NO_ASSISTS } from '../../../src/core/replay/assists';
import { FLAT_MAP, levelText } from '../../core/level/level-text';
import { fakeGame } from '../fakes';
import { atBlankLevel, atShelf, draftOf as draft } from './editing';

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
    const { game, open, editorShown } = await atShelf();
    await open(bytes);
    const editor = editorShown();
    editor.doc.set('speed', '2');
    expect(editor.doc.text).toContain('// Mine');
    editor.doc.undo();
    editor.download();
    expect(game.sharing.download).toHaveBeenCalledWith('café-été.level', TYPED);
  });

  test('your own level, as a file, a text or a link, opens as a copy with its own title', async () => {
    const { game, editor, doc, open, draw, drafts, titles } = await atBlankLevel();
    const [original] = drafts();
    const { link } = editor.link(false) as Sendable;
    game.shell.back();
    await open(doc.text);
    draw('Fish', [5, 4]);
    game.session.goHome();
    game.session.open('editor', doc.text);
    await settled();
    draw('Fish', [6, 4]);
    game.session.openLink(link);
    await settled();
    await game.choose('Keep and edit');
    draw('Fish', [7, 4]);
    expect(titles()).toEqual(['Level 1 (4)', 'Level 1 (3)', 'Level 1 (2)', 'Level 1']);
    expect(drafts()[3]).toEqual(original);
    game.shell.back();
    expect(game.text()).toContain('Your levels');
  });

  test('a pasted level that is refused leads back to the journal', async () => {
    const game = fakeGame();
    await game.choose('Journal');
    const journal = game.shell.top;
    game.session.open('editor', levelText('map', '@.x.f'));
    await settled();
    expect(game.text()).toContain('line 3, column 3');
    await game.choose('Back');
    expect(game.shell.top).toBe(journal);
  });

  test('an unfinished level opens, to be finished', async () => {
    const { editorShown, open } = await atShelf();
    await open(levelText('map', '.r.', '...'));
    expect(editorShown().review).toMatchObject({ mistake: { problem: expect.any(String) } });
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
    const { game, open, drafts } = await atShelf();
    await open(text);
    expect(game.text()).toMatch(message);
    expect(drafts()).toEqual([]);
  });

  test('a map whose layers could each be the solid one asks which, and again on request', async () => {
    const { game, open, drafts } = await atShelf();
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
    for (const [solid, next] of [
      ['Alpha', 'Layers'],
      ['Beta', 'Edit'],
    ] as const) {
      expect(game.buttons()).toEqual(['Alpha (1)', 'Beta (4)', 'Back']);
      for (const label of [solid, 'Import', 'Layers', 'Back']) await game.choose(label);
      expect(game.text()).toContain('Imported');
      await game.choose(next);
    }
    expect(game.shell.depth).toBe(2);
    expect(drafts()).toMatchObject([{ text: expect.stringMatching(/title Roofs\n[^]*####/) }]);
  });
});

describe('drafts in the save', () => {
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
    const large = (letter: string) => saveOf(draft(0, letter, DRAFT_ROOM / 2));
    expect(() => importSave(large('a'), exportSave(large('b')))).toThrow(/no room/);
  });

  test('an edit that would not fit is refused, and the level stays as it was', async () => {
    const { game, doc, draw, drafts } = await atBlankLevel();
    const filler = draft(1, 'Large', DRAFT_ROOM - 2000);
    game.session.profile.update((save) => ({ ...save, drafts: [...save.drafts, filler] }));
    const { text } = doc;
    draw('Finish', [900, 3]);
    expect([doc.text, drafts()[0]!.text, doc.canUndo]).toEqual([text, text, false]);
    expect(game.text()).toContain('no room');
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

  test('a new level does not take the title of another, even a deleted one', async () => {
    const { game, remove, titles } = await atBlankLevel();
    game.shell.back();
    await remove('Level 1');
    await game.choose('New level');
    expect(titles()).toEqual(['Level 2']);
  });

  test('each copy of a stage has a title of its own', async () => {
    const { game, titles } = await atShelf();
    const record = { medals: ['finish'], score: 1, assists: NO_ASSISTS, keepsake: false } as const;
    game.session.profile.update((save) => ({ ...save, stages: { 1: record } }));
    // Proving a whole stage would be slow.
    game.workers.review.mockReturnValue({ answer: Promise.resolve(null), cancel: jest.fn() });
    for (const label of ['Copy a stage', '1.', 'Back', 'Copy a stage', '1.'])
      await game.choose(label);
    expect(titles()).toEqual([`${titles()[1]} (2)`, expect.stringMatching(/ remix$/)]);
  });
});
