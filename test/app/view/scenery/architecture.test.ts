import { INKS } from '../../../../src/app/content/inks';
import { toPixels, type Edges, type FrameContext } from '../../../../src/app/view/frame-context';
import { survey, type Architecture } from '../../../../src/app/view/scenery/architecture/survey';
import type { Site } from '../../../../src/app/view/scenery/theme';
import { loadTheme, themeOf } from '../../../../src/app/view/scenery/themes';
import { EndlessCourse } from '../../../../src/core/courses/endless/endless-course';
import { LevelCourse } from '../../../../src/core/courses/level-course';
import { DISTRICTS, type District } from '../../../../src/core/level/districts';
import { readLevel } from '../../../../src/core/level/read-level';
import { makeThing } from '../../../../src/core/level/things';
import { isMasonry } from '../../../../src/core/level/tiles';
import { parseRuleset } from '../../../../src/core/rulesets/look-up';
import { Platform } from '../../../../src/core/sim/platform';
import { Run } from '../../../../src/core/sim/run';
import { contrast } from './contrast';
import { atlas, installRecordingCanvas, isOffGrid, record, type Mark } from './recording-canvas';

const CELL = 16;
const EVERYWHERE = { left: -1000, top: -400, right: 3000, bottom: 500 };
/** Two roofs apart, with a step, a chimney, a girder and a floating block. */
const TOWN = [
  '......======.......##......',
  '...........................',
  '...........................',
  '...#.......................',
  '@..#.....#####............f',
  '##############...##########',
];
const STREET = ['@'.padEnd(159, '.') + 'f', '#'.repeat(160)];

function platformOf(map: string[]) {
  const level = readLevel(['whisker level 1', 'map', ...map].join('\n'));
  return new Run(new LevelCourse(level)).world.current;
}

function siteOf(district: District, platform: Platform, seed = 1) {
  return themeOf(district).architect!(platform, atlas, seed);
}

/** Tells a site where the cat is, and when. */
function visit(site: Site, heroX: number, tick = 0, runTick = 1, reducedMotion = false) {
  const run = { state: { tick: runTick } };
  const frame = { ...EVERYWHERE, heroX, tick, reducedMotion, run } as FrameContext;
  site.update(frame, EVERYWHERE);
  return frame;
}

const paint = (site: Site, area: Edges = EVERYWHERE) =>
  record((context) => void site.paint(context, area));
const life = (site: Site) => record((context) => site.drawLife(context));
const isOpaque = ({ source }: Mark) => typeof source === 'string' && source.length === 7;

/** The last opaque colour on each pixel. */
function pixelsOf(marks: Mark[]) {
  const pixels = new Map<number, unknown>();
  for (const { x, y, width, height, source } of marks.filter(isOpaque)) {
    for (let at = 0; at < width * height; at++)
      pixels.set((y + Math.floor(at / width)) * 4096 + x + (at % width), source);
  }
  return pixels;
}

beforeAll(() => {
  installRecordingCanvas();
  return Promise.all(DISTRICTS.map(loadTheme));
});

describe.each(DISTRICTS)('%s', (district) => {
  const street = () =>
    [1, 2, 3].flatMap((seed) => paint(siteOf(district, platformOf(STREET), seed)));

  test('is painted on whole pixels', () => {
    expect(street().filter(isOffGrid)).toEqual([]);
  });

  test('danger stands out at 3:1 from all that is on the roofs', () => {
    const underGirder = { left: 0, top: 0, right: 14 * CELL, bottom: 3 * CELL };
    const town = paint(siteOf(district, platformOf(TOWN)), underGirder);
    const above = [...street().filter(({ y }) => y < CELL), ...town].filter(isOpaque);
    const inks = [...new Set(above.map(({ source }) => source as string))];
    expect(inks.length).toBeGreaterThan(3);
    expect(inks.filter((ink) => contrast(INKS.danger, ink) < 3)).toEqual([]);
  });

  test('a facade has nothing long and bright that could pass for a ledge', () => {
    const long = street().filter((mark) => isOpaque(mark) && mark.width > CELL);
    const inks = [...new Set(long.map(({ source }) => source as string))];
    expect(inks.filter((ink) => contrast(INKS.cream, ink) < 3)).toEqual([]);
  });

  test('walls cover all the masonry, and leave the alley open', () => {
    const platform = platformOf(TOWN);
    const pixels = pixelsOf(
      paint(siteOf(district, platform), { ...EVERYWHERE, right: 432, bottom: 160 }),
    );
    const wrong = [];
    for (let y = 0; y < 160; y++) {
      for (let x = 0; x < 432; x++) {
        const column = Math.floor(x / CELL);
        const isWall = isMasonry(platform.tileAt(column, Math.floor(y / CELL)));
        const isAlley = column >= 14 && column < 17;
        if (pixels.has(y * 4096 + x) ? isAlley : isWall) wrong.push([x, y]);
      }
    }
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  test('painted in small parts, it is the same as painted whole', () => {
    const site = siteOf(district, platformOf(STREET));
    const whole = { left: 0, top: -96, right: 896, bottom: 160 };
    const parts = [];
    for (let left = 0; left < whole.right; left += 112) {
      for (let top = whole.top; top < whole.bottom; top += 32)
        parts.push(...paint(site, { left, top, right: left + 112, bottom: top + 32 }));
    }
    const [one, other] = [pixelsOf(parts), pixelsOf(paint(site, whole))];
    expect(one.size).toBe(other.size);
    expect([...one].filter(([at, ink]) => other.get(at) !== ink).slice(0, 3)).toEqual([]);
  });

  test('windows light when the cat has come as far as the painting said, and not before', () => {
    const site = siteOf(district, platformOf(STREET));
    const area = { left: 512, top: 0, right: 1280, bottom: 128 };
    visit(site, 0);
    let until = 0;
    const asleep = record((context) => ({ until } = site.paint(context, area)));
    visit(site, until - 1);
    expect(paint(site, area)).toEqual(asleep);
    visit(site, area.right);
    expect(paint(site, area)).not.toEqual(asleep);
  });
});

describe('a survey', () => {
  const design = () => () => undefined;
  const buildings = [0, 1, 2, 3].map(() => ({
    facade: design(),
    props: [[40, design()] as const],
  }));
  const style: Architecture = { buildings, block: design(), leg: design(), bracing: design() };

  test('stands each girder and floating block on legs that reach what is below', () => {
    const { supports } = survey(platformOf(TOWN), style, 1);
    const legs = supports.filter((piece) => piece.design === style.leg);
    const feet = legs.map(({ x, bounds }) => [Math.floor(x / CELL), bounds.bottom / CELL]);
    expect(feet.sort(([a], [b]) => a! - b!)).toEqual([
      [6, 5],
      [11, 4],
      [19, 5],
      [20, 5],
    ]);
  });

  test('gives no building the facade of its neighbour, even across an alley', () => {
    const { platforms } = new Run(new EndlessCourse(3)).world;
    const lots = platforms.flatMap((platform) => {
      const walls = survey(platform, style, 1).walls.filter((wall) => wall.design !== style.block);
      return [...new Map(walls.map(({ x, design }) => [x, design])).values()];
    });
    expect(lots.length).toBeGreaterThan(15);
    expect(lots.filter((facade, index) => facade === lots[index - 1])).toEqual([]);
  });
});

describe('the story', () => {
  const start = () =>
    new Run(new EndlessCourse(4, { ruleset: parseRuleset('2')! })).world.platforms[0]!;

  function opening() {
    const platform = start();
    const site = siteOf('old-town', platform);
    const catX = -toPixels(platform.plan.x);
    visit(site, catX, 0, 0);
    paint(site);
    life(site);
    const isLit = (side: number) =>
      life(site).some(
        (mark) =>
          isOpaque(mark) &&
          contrast(INKS.cream, mark.source as string) < 2.5 &&
          Math.sign(mark.x - catX) === side,
      );
    return (tick: number, runTick = 0, reducedMotion = false) => {
      const { isLookingBack } = visit(site, catX, tick, runTick, reducedMotion);
      return { isLookingBack, behind: isLit(-1), ahead: isLit(1) };
    };
  }

  test('the window goes dark on the cat, which turns to a light across the city', () => {
    const at = opening();
    expect(at(10)).toEqual({ isLookingBack: true, behind: true, ahead: false });
    expect(at(300)).toEqual({ isLookingBack: false, behind: false, ahead: true });
  });

  test('a cat that runs at once faces ahead, and under reduced motion only the end is shown', () => {
    expect(opening()(11, 1)).toMatchObject({ isLookingBack: false });
    expect(opening()(0, 0, true)).toEqual({ isLookingBack: false, behind: false, ahead: true });
  });

  test('home is built anew if it comes late, and comes to life when the cat is in', async () => {
    const { plan } = start();
    const home = new Platform(parseRuleset('2')!.rules, {
      ...plan,
      serial: 50,
      things: [makeThing('home', plan.x, plan.entry.y)],
      wayHome: { night: 1, from: 1, to: 1 },
    });
    const early = siteOf('heights', home);
    await new Promise((resolve) => setTimeout(resolve));
    expect(early.isOutdated).toBe(true);

    const site = siteOf('heights', home);
    const spritesWithCatAt = (x: number) => {
      visit(site, x);
      paint(site);
      return life(site).filter(({ from }) => from).length;
    };
    expect(spritesWithCatAt(-300)).toBeLessThan(spritesWithCatAt(0));
    expect(site.isOutdated).toBe(false);
  });
});
