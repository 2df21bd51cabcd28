// Selecting a stretch and working with it, stamps, toys, and following and watching a verdict.

import { setImmediate as settled } from 'node:timers/promises';
import { verdictWords } from '../../../src/app/ui/verdict-words';
import { ROOF } from '../../../src/app/editor/tools';
import type { Review } from '../../../src/app/workers/review';
import { atBlankLevel } from './editing';

test('a stretch is selected by a drag or by its ends, resized by a handle, and carried', async () => {
  const { doc, draw } = await atBlankLevel();
  draw('Spikes', [10, 3]);
  draw('Select', [20, 5]);
  draw('Select', [25, 5]);
  expect(doc.selection).toEqual({ first: 20, end: 26 });
  draw('Select', [12, 5], [8, 6]);
  draw('Select', [13, 5], [14, 5]);
  expect([doc.selection, doc.area.rows[7]!.indexOf('^')]).toEqual([{ first: 8, end: 14 }, 10]);
  draw('Select', [11, 5], [13, 6], [15, 6]);
  expect([doc.selection, doc.area.rows[7]!.indexOf('^')]).toEqual([{ first: 12, end: 18 }, 14]);
  doc.undo();
  expect(doc.area.rows[7]!.indexOf('^')).toBe(10);
});

test('a stretch that is cut says what went, and takes its room into another level', async () => {
  const { game, editor, doc, draw, editorShown } = await atBlankLevel();
  draw('Door', [9, 3]);
  doc.enter(1);
  draw('Rat', [9, 3]);
  const { rows } = doc.area;
  doc.enter(0);
  draw('Select', [8, 5], [11, 5]);
  editor.stretches.cut();
  expect(game.text()).toContain('Cut 4 m, with a door and its room.');
  game.shell.back();
  await game.choose('New level');
  editorShown().stretches.paste();
  expect(editorShown().doc.sketch.areas[1]).toMatchObject({ rows });
});

test('a lift stays level under a wavering thumb, and its path upright', async () => {
  const { doc, draw } = await atBlankLevel();
  draw('Lift', [5, 4], [7, 5], [9, 3]);
  draw('Up-down path', [6, 5], [7, 6]);
  expect(doc.area.rows.slice(4, 7).map((row) => row.slice(4, 11))).toEqual([
    '..|....',
    '..|....',
    '.lllll.',
  ]);
});

test('stamps follow one another, and their proven line is watched without becoming a run', async () => {
  const { game, editor, doc, drafts } = await atBlankLevel();
  const ends = [];
  for (const title of ['Goods hoist', 'Slack wire']) {
    await game.choose('Stamps');
    await game.choose('With toys');
    await game.choose(title);
    ends.push(doc.selection!);
  }
  expect(ends[1]!.first).toBe(ends[0]!.end);
  expect(verdictWords(editor.review).word).toBe('Fair');
  await game.choose('Watch');
  game.runOut();
  expect(game.session.current.run.state).toMatchObject({ outcome: 'finished', hits: 0 });
  await game.choose('Your turn');
  expect([game.session.current.isAutomatic, drafts()[0]!.run]).toEqual([false, null]);
});

test('Show goes to what the verdict blames, with the tool that mends it', async () => {
  const { game, editor, doc, draw } = await atBlankLevel();
  draw('Gap', [14, 2], [30, 2]);
  await settled();
  expect(game.text()).toMatch(/Impossible This gap is \d+ tiles too wide/);
  const { column, columns } = (editor.review as Review).judgement!.reason!;
  await game.choose('Show');
  expect([doc.tool, doc.viewport.shows({ first: column, end: column })]).toEqual([ROOF, true]);
  draw('Roof', [column, 2], [column + columns - 1, 2]);
  await settled();
  expect(verdictWords(editor.review).word).toBe('Fair');
});
