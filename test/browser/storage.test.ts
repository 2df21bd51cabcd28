// Storage that is blocked, full, damaged or from a newer game, and storage shared with another tab.

import type { Phone } from './support/phone';
import { reload, runOut, useGames } from './support/playing';
import { saveWith, stored, storing, UNASSISTED } from './support/saves';

const open = useGames();

/** Plays a run, and checks that its record is on the title afterwards. */
async function setRecord(phone: Phone): Promise<string> {
  await phone.tap();
  const { score, metres } = await runOut(phone);
  await phone.tapButton('Menu');
  const record = `Best ${score} ${metres} m`;
  expect(await phone.text()).toContain(record);
  return record;
}

test('blocked: the game says so, and plays on from memory', async () => {
  const phone = await open({
    initScript: () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    },
  });
  expect(await phone.text()).toContain('Storage is blocked');
  await setRecord(phone);
});

test('full: the game says so, plays on from memory, and leaves the old save', async () => {
  const best = { score: 1, metres: 1, assists: UNASSISTED };
  const phone = await open({ initScript: saveWith({}, { best }) });
  await phone.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await setRecord(phone);
  expect(await phone.text()).toContain('blocked or full');
  await reload(phone);
  expect(await phone.text()).toContain('Best 1 1 m');
});

test('damaged: the game says so once, keeps a copy, and saves afresh', async () => {
  const damaged = '{"version":1,"best":{"score":12';
  const phone = await open({ initScript: storing(damaged) });
  expect(await phone.text()).toContain('could not be read');
  await reload(phone);
  expect(await phone.text()).not.toContain('could not be read');
  const record = await setRecord(phone);
  await reload(phone);
  expect(await phone.text()).toContain(record);
  expect(await stored(phone, 'by-a-whisker:damaged-save')).toBe(damaged);
});

test('from a newer game: the game says so, and never writes over it', async () => {
  const newer = '{"version":99,"hats":["top"]}';
  const phone = await open({ initScript: storing(newer) });
  expect(await phone.text()).toContain('newer version');
  await setRecord(phone);
  expect(await stored(phone)).toBe(newer);
});

test("another tab's better record is not written over", async () => {
  const phone = await open();
  await phone.tap();
  const best = { score: 9000, metres: 700, assists: UNASSISTED };
  await phone.page.evaluate(saveWith({}, { best }));
  await runOut(phone);
  expect(await phone.text()).toContain('Best 9000 700 m');
  expect(JSON.parse((await stored(phone))!).best).toMatchObject(best);
});
