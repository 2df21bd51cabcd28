import fc from 'fast-check';
import { fitViewport } from '../../../src/app/view/viewport';
import { KEEP_BEHIND, LOOK_AHEAD, RULES } from '../../../src/core/rules/rules';
import { PIXEL, seconds, TILE_PIXELS } from '../../../src/core/rules/units';

const side = fc.integer({ min: 400, max: 5120 });

test('the promised look-ahead is 1.2 s at top speed', () => {
  expect(LOOK_AHEAD).toBeGreaterThanOrEqual(seconds(1.2) * Math.max(...RULES.tierSpeeds));
});

test('any screen is filled with whole pixels, and shows enough ahead and in height', () => {
  fc.assert(
    fc.property(side, side, (deviceWidth, deviceHeight) => {
      const { scale, width, height, heroX } = fitViewport(deviceWidth, deviceHeight);
      expect(Number.isInteger(scale)).toBe(true);
      for (const spare of [width * scale - deviceWidth, height * scale - deviceHeight]) {
        expect(spare).toBeGreaterThanOrEqual(0);
        expect(spare).toBeLessThan(scale);
      }
      expect(deviceWidth / scale - heroX).toBeGreaterThanOrEqual(LOOK_AHEAD / PIXEL);
      expect(deviceHeight / scale).toBeGreaterThanOrEqual(12 * TILE_PIXELS);
      expect(heroX).toBeGreaterThanOrEqual(30);
      expect(heroX).toBeLessThanOrEqual(0.3 * width);
      expect(heroX).toBeLessThan(KEEP_BEHIND / PIXEL);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['320x568 at 2x', 640, 1136, [2, 320, 568]],
  ['390x844 at 3x', 1170, 2532, [4, 293, 633]],
  ['844x390 at 3x', 2532, 1170, [5, 507, 234]],
  ['412x915 at 2.625x', 1082, 2402, [4, 271, 601]],
  ['1440x900', 1440, 900, [3, 480, 300]],
])('%s', (_name, deviceWidth, deviceHeight, expected) => {
  const { scale, width, height } = fitViewport(deviceWidth, deviceHeight);
  expect([scale, width, height]).toEqual(expected);
});

test('a tiny frame is shrunk rather than made to show less', () => {
  const { scale, width, heroX } = fitViewport(200, 150);
  expect(scale).toBeLessThan(1);
  expect(width - heroX).toBeGreaterThanOrEqual(LOOK_AHEAD / PIXEL);
});
