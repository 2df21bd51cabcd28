// No level is lost: not to a double tap, a deletion, a bad paste or another tab.

import { blankSketch } from '../../src/core/editing/blanks';
import { titleOf } from '../../src/core/level/read-settings';
import { writeLevel } from '../../src/core/level/write-level';
import { levelText } from '../core/level/level-text';
import { boardOf, drafts, press } from './support/editing';
import type { Phone } from './support/phone';
import { otherTab, reload, runOut, useGames } from './support/playing';
import { saveWith } from './support/saves';

const open = useGames();

async function titles(phone: Phone) {
  return (await drafts(phone)).map(({ text }) => titleOf(text));
}

function untilShown({ page }: Phone, words: string) {
  return page.getByText(words).first().waitFor();
}

test('a double tap neither deletes nor draws, and a deleted level outlasts a restart', async () => {
  const levels = ['One', 'Two', 'Three'].map((title, id) => ({
    id,
    text: writeLevel(blankSketch(title)),
    run: null,
  }));
  const phone = await open({
    deviceScaleFactor: 1,
    context: { viewport: { width: 390, height: 720 } },
    initScript: saveWith({}, { drafts: levels }),
  });
  const { page } = phone;
  await press(phone, 'Editor');
  await press(phone, 'One', 2);
  await page.getByRole('application').waitFor();
  await press(phone, 'Details');
  for (const words of ['Play', 'Your levels']) {
    await page.goBack();
    await page.getByRole('dialog', { name: 'Details' }).waitFor({ state: 'detached' });
    await untilShown(phone, words);
  }
  await press(phone, 'Delete Three', 2);
  expect(await phone.text()).toContain('Delete?');
  expect(await drafts(phone)).toEqual(levels);

  await press(phone, 'Delete', 2);
  expect(await phone.text()).toMatch(/Deleted Three Undo One .* Two /);
  await reload(phone);
  await press(phone, 'Editor');
  await press(phone, 'Restore Three', 2);
  expect(await phone.text()).toMatch(/Your levels Three .* One .* Two .* New level/);

  await press(phone, 'Back');
  await press(phone, 'Journal');
  await press(phone, 'Code');
  const mistaken = levelText('map', '@.x.f');
  await page.getByRole('textbox').fill(mistaken);
  await press(phone, 'Open');
  await untilShown(phone, 'line 3, column 3');
  await press(phone, 'Back');
  expect(await page.getByRole('textbox').inputValue()).toBe(mistaken);
});

test("a tab shows another's work, keeps it beside its own, and leaves a deleted level so", async () => {
  const a = await open({
    deviceScaleFactor: 1,
    initScript: () => {
      // While the flag is set, the game hears nothing of other tabs.
      for (const type of ['storage', 'focus', 'visibilitychange'])
        addEventListener(type, (event) => 'isDeaf' in window && event.stopImmediatePropagation(), {
          capture: true,
        });
    },
  });
  const playInA = async () => {
    await press(a, 'Play');
    expect(await runOut(a)).toMatchObject({ hero: { state: 'won' } });
    await press(a, 'Edit');
  };
  await press(a, 'Editor');
  await press(a, 'New level');
  const b = await otherTab(a);
  await press(b, 'Editor');
  await press(b, 'Level 1');
  const [boardA, boardB] = [await boardOf(a), await boardOf(b)];
  await press(b, 'Fish');
  await boardB.touch({ column: 5, storey: 8 });
  await press(b, 'Details');
  await b.page.getByLabel('Title').fill('Theirs');
  await press(b, 'Done');
  const { text } = (await drafts(b))[0]!;
  await untilShown(a, 'Theirs');
  await playInA();
  expect(await drafts(a)).toMatchObject([{ text, run: { presses: [] } }]);

  await a.page.evaluate('window.isDeaf = true');
  await boardB.touch({ column: 6, storey: 8 });
  await press(a, 'Fish');
  await boardA.touch({ column: 8, storey: 8 });
  await untilShown(a, 'Both are kept');
  expect(await drafts(a)).toMatchObject([
    { text: expect.stringMatching(/title Theirs \(2\)\n[^]*\.o\.\.o\./) },
    { text: expect.stringMatching(/title Theirs\n[^]*\.oo\./) },
  ]);

  await press(b, 'Back');
  await press(b, 'Delete Theirs (2)');
  await press(b, 'Delete');
  await playInA();
  expect(await a.text()).toContain('Deleted in another tab');
  expect(await titles(a)).toEqual(['Theirs']);
});
