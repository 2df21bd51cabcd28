// A player of release 1 opens this one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replay } from '../../src/core/replay/replay';
import { resume, runOut, screenIs, useGames } from './support/playing';
import { storedSave, storing } from './support/saves';
import { until } from './support/until';

const open = useGames();

const { text, save } = JSON.parse(
  readFileSync(join(__dirname, '../golden/v1/saves.jsonl'), 'utf8'),
);

test('a full save of version 1 goes on with its waiting run, under rules 1, and keeps the rest', async () => {
  const phone = await open({ query: '', initScript: storing(text) });
  const waiting = replay(save.interrupted).state;
  expect(await screenIs(phone, 'pause')).toMatchObject({
    course: 'stage',
    tick: waiting.tick,
    score: waiting.score,
  });
  await resume(phone);
  const expected = replay({ ...save.interrupted, ticks: Infinity }).state;
  expect(await runOut(phone)).toMatchObject({ tick: expected.tick, score: expected.score });

  await until(phone.page, `!localStorage['by-a-whisker:save'].includes('"uncredited":[{')`);
  const { best, settings, look, stages, days, drafts, learned } = save;
  const kept = await storedSave(phone);
  expect(kept).toMatchObject({ best, settings, look, stages, days, drafts, interrupted: null });
  expect(kept.learned).toEqual(expect.arrayContaining(learned));
  expect(kept.missions.done).toEqual(expect.arrayContaining(save.missions.done));
  // The run was in Roam, which adds to none of them.
  expect(kept.figures).toMatchObject(save.figures);
});
