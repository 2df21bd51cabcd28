import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { channels } from '../../../../src/app/view/scenery/pixel-canvas';
import { loadTheme, themeOf } from '../../../../src/app/view/scenery/themes';
import { DISTRICTS } from '../../../../src/core/level/districts';
import { INKS } from '../../../../src/app/content/inks';
import { contrast } from './contrast';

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
    `src/app/view/scenery/architecture/${district}.ts`,
  ].flatMap((path) => readFileSync(join(ROOT, path), 'utf8').match(/#[0-9a-f]{6}/g)!);
  const tooNear = colours.filter((colour) =>
    RESERVED.some((reserved) => distance(colour, reserved) < LEAST_DISTANCE),
  );
  expect(tooNear).toEqual([]);
});

test.each(DISTRICTS)(
  'danger stands out at 3:1 from the sky and skylines of %s',
  async (district) => {
    await loadTheme(district);
    const { sky, mist, skylines } = themeOf(district);
    const colours = [...sky, mist, ...skylines.map(({ colour }) => colour)];
    expect(colours.filter((colour) => contrast(INKS.danger, colour) < 3)).toEqual([]);
  },
);
