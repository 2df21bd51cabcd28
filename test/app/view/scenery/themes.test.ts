import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { channels } from '../../../../src/app/view/scenery/pixel-canvas';
import { DISTRICTS } from '../../../../src/core/level/districts';

const ROOT = join(__dirname, '../../../..');
/** The hero and landable edges, danger, graze and fish. */
const RESERVED = ['#fff4e0', '#ff7a45', '#5ee6d0', '#ffd84d'];
/** In steps of red, green and blue. */
const LEAST_DISTANCE = 50;

function distance(one: string, other: string) {
  const [a, b] = [channels(one), channels(other)];
  return Math.hypot(...[0, 1, 2].map((channel) => a[channel]! - b[channel]!));
}

test.each(DISTRICTS)('%s keeps away from the colours that carry a meaning', (district) => {
  const colours = [
    `assets/sprites/${district}.sprites`,
    `src/app/view/scenery/districts/${district}.ts`,
  ].flatMap((path) => readFileSync(join(ROOT, path), 'utf8').match(/#[0-9a-f]{6}/g)!);
  const tooNear = colours.filter((colour) =>
    RESERVED.some((reserved) => distance(colour, reserved) < LEAST_DISTANCE),
  );
  expect(tooNear).toEqual([]);
});
