// The editor's picture in the manual: a wall, a gap and some fish, drawn by touch.

import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { boardOf, press, verdictIs } from '../../test/browser/support/editing';
import { openPhone } from '../../test/browser/support/phone';

const TOWER = { column: 7, top: 9, keptTo: 5 };
const GAP = { first: 15, last: 17, storey: 2 };
/** Columns and storeys. */
const FISH = [
  [14, 4],
  [15, 5],
  [16, 5],
  [17, 5],
  [18, 4],
] as const;

export async function shootEditor(browser: Browser): Promise<PNG> {
  const phone = await openPhone(browser, {
    size: 'sideways',
    manualClock: true,
    deviceScaleFactor: 2,
  });
  try {
    await press(phone, 'Editor');
    await press(phone, 'New level');
    const board = await boardOf(phone);
    const { column } = TOWER;
    await board.touch({ column, storey: TOWER.top });
    await press(phone, 'Eraser');
    await board.stroke({ column, storey: TOWER.top }, { column, storey: TOWER.keptTo });
    await press(phone, 'Gap');
    await board.stroke({ ...GAP, column: GAP.first }, { ...GAP, column: GAP.last });
    await press(phone, 'Fish');
    for (const [column, storey] of FISH) await board.touch({ column, storey });
    await verdictIs(phone, /Fair/);
    await phone.advanceFrames(1);
    return PNG.sync.read(await phone.page.screenshot());
  } finally {
    await phone.close();
  }
}
