import { Backdrop, PASSAGE_SECONDS } from '../../../../src/app/view/scenery/backdrop';
import { placeMoon } from '../../../../src/app/view/scenery/sky';
import { loadTheme } from '../../../../src/app/view/scenery/themes';
import { fitViewport } from '../../../../src/app/view/viewport';
import { TILE_PIXELS } from '../../../../src/core/rules/units';
import { DISTRICTS, type District } from '../../../../src/core/level/districts';
import {
  atlas,
  installRecordingCanvas,
  isOffGrid,
  record,
  RecordingCanvas,
  type Mark,
} from './recording-canvas';

const SCREENS = [
  [290, 208, 141],
  [292, 633, 392],
  [506, 234, 159],
  [1024, 700, 476],
] as const;
/** Half of the warning that the scene gives. */
const PREPARING_FRAMES = 600;
const VIEW = { scrollX: 0, lift: 0, seconds: 0, reducedMotion: false, highContrast: false };

function backdropOf(
  district: District,
  [width, height, groundY]: (typeof SCREENS)[number] = SCREENS[2],
) {
  const backdrop = new Backdrop(atlas);
  backdrop.resize(width, height, groundY);
  backdrop.setDistrict(district, true);
  return backdrop;
}

const back = (backdrop: Backdrop, view = {}) =>
  record((context) => backdrop.draw(context, { ...VIEW, ...view }));
const front = (backdrop: Backdrop, view = {}) =>
  record((context) => backdrop.drawFront(context, { ...VIEW, ...view }));
const imageOf = (mark: Mark) => mark.source as RecordingCanvas;
const strokes = () => RecordingCanvas.made.reduce((sum, canvas) => sum + canvas.marks.length, 0);
const fills = () =>
  RecordingCanvas.made.flatMap(({ marks }) => marks.filter(({ from }) => !from)).length;
const places = (marks: Mark[]) => marks.map(({ x, y, from }) => [x, y, from]);

function prepareFully(backdrop: Backdrop, district: District) {
  const work = [];
  for (let frame = 0; frame < PREPARING_FRAMES; frame++) {
    const before = strokes();
    backdrop.prepare(district);
    work.push(strokes() - before);
  }
  return work;
}

beforeAll(() => Promise.all(DISTRICTS.map(loadTheme)));
beforeEach(installRecordingCanvas);

describe.each(SCREENS)('at %i x %i', (width, height, groundY) => {
  const screen = [width, height, groundY] as (typeof SCREENS)[number];

  test('the layers leave no row uncovered, wherever the camera is', () => {
    const backdrop = backdropOf('harbour', screen);
    for (const lift of [-900, -200, 0, 77, 200, 900]) {
      const [sky, ...layers] = back(backdrop, { lift, scrollX: lift * 12_345 });
      expect(sky!.y).toBe(0);
      let covered = sky!.height;
      for (const layer of layers) {
        const image = imageOf(imageOf(layer).marks[0]!);
        expect(layer.x).toBeLessThanOrEqual(0);
        expect(layer.x + layer.width).toBeGreaterThanOrEqual(width);
        const base = image.marks.find((mark) => mark.width === image.width);
        if (base && layer.y + base.y <= covered) covered = layer.y + layer.height;
      }
      expect(covered).toBeGreaterThanOrEqual(height);
    }
  });
});

describe.each(DISTRICTS)('%s', (district) => {
  test('is painted and drawn on whole pixels, within the budget of draw calls', () => {
    const backdrop = backdropOf(district, SCREENS[1]);
    const view = { scrollX: 9_876_543, lift: 33, seconds: 1234.567 };
    const [behind, before] = [back(backdrop, view), front(backdrop, view)];
    const painted = RecordingCanvas.made.flatMap((canvas) => canvas.marks);
    expect([...behind, ...before, ...painted].filter(isOffGrid)).toEqual([]);
    expect(behind.length).toBeLessThanOrEqual(14);
    expect(before.length).toBeLessThanOrEqual(22);
  });

  test('is prepared in small steps, so that its passage paints nothing new', () => {
    const backdrop = backdropOf(district === 'market' ? 'harbour' : 'market', SCREENS[1]);
    back(backdrop);
    front(backdrop);
    expect(Math.max(...prepareFully(backdrop, district))).toBeLessThan(2000);
    const [made, prepared] = [RecordingCanvas.made.length, fills()];
    for (const seconds of [0, 1, 3]) {
      backdrop.setDistrict(district, false);
      back(backdrop, { seconds });
      front(backdrop, { seconds });
    }
    expect([RecordingCanvas.made.length, fills()]).toEqual([made, prepared]);
  });
});

test.each([
  [640, 1136],
  [1170, 2532],
  [1136, 640],
  [2532, 1170],
  [1440, 900],
])('on a screen of %i x %i the moon is whole, and behind the cat or above it', (...device) => {
  const { width, height, heroX } = fitViewport(...device);
  const { x, y, radius } = placeMoon(width, height);
  expect(Math.min(x, y, width - x)).toBeGreaterThan(radius);
  expect(x + radius < heroX - 2 * TILE_PIXELS || y + radius < height / 6).toBe(true);
});

test('nearer layers scroll faster', () => {
  const moved = back(backdropOf('market'), { scrollX: 1000 }).map((mark) => {
    const [excerpted] = imageOf(mark).marks.filter(({ from }) => from);
    return 0 - mark.x - (excerpted?.x ?? 0);
  });
  expect(new Set(moved).size).toBeGreaterThanOrEqual(4);
  expect(moved).toEqual(moved.toSorted((a, b) => a - b));
});

test('a passage blends the next district in, even if it is asked for on every frame', () => {
  const backdrop = backdropOf('old-town');
  const oldSky = back(backdrop)[0]!.source;
  prepareFully(backdrop, 'harbour');
  const [start, middle, end] = [0, 0.5, 1].map((share) => {
    backdrop.setDistrict('harbour', false);
    return back(backdrop, { seconds: 10 + share * PASSAGE_SECONDS });
  });
  expect(middle![0]!.source === oldSky).toBe(true);
  expect(middle!.at(-1)!.alpha).toBe(0.5);
  expect(end![0]!.source === oldSky).toBe(false);
  expect(end!.length).toBe(start!.length);
});

test('a passage without warning waits for its pictures instead of painting them in one frame', () => {
  const backdrop = backdropOf('old-town');
  const oldSky = back(backdrop)[0]!.source;
  const whole = strokes();
  backdrop.setDistrict('market', false);
  back(backdrop);
  expect(strokes() - whole).toBeLessThan(whole / 10);
  for (let frame = 0; frame < 240; frame++) back(backdrop, { seconds: frame / 60 });
  expect(back(backdrop, { seconds: 4 })[0]!.source === oldSky).toBe(false);
});

test('lost caches are painted again', () => {
  const backdrop = backdropOf('heights');
  const lost = new Set([...back(backdrop), ...front(backdrop)].map(imageOf));
  backdrop.repaint();
  expect([...back(backdrop), ...front(backdrop)].some((mark) => lost.has(imageOf(mark)))).toBe(
    false,
  );
});

test('reduced motion stills the weather, the clouds and the vertical parallax', () => {
  const backdrop = backdropOf('harbour');
  const later = { lift: 150, seconds: 30 };
  const still = { ...later, reducedMotion: true };
  expect(places(back(backdrop, later))).not.toEqual(places(back(backdrop)));
  expect(places(back(backdrop, still))).toEqual(places(back(backdrop)));
  expect(front(backdrop, later).length).toBeGreaterThan(1);
  expect(front(backdrop, still).length).toBe(1);
});

test('high contrast veils the whole backdrop and has no weather', () => {
  const backdrop = backdropOf('harbour');
  const veil = { x: 0, y: 0, width: 506, height: 234, source: expect.any(String) };
  expect(back(backdrop, { highContrast: true }).at(-1)).toMatchObject(veil);
  expect(front(backdrop, { highContrast: true }).length).toBe(1);
});
