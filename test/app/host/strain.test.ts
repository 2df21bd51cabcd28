import { watchStrain } from '../../../src/app/host/strain';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Gives what was reported over some stretches of frames, each of which takes so many ms. */
function changesOver(...stretches: [frames: number, workMs: number][]) {
  const changes: boolean[] = [];
  const beginFrame = watchStrain((isStrained) => changes.push(isStrained));
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  for (const [frames, workMs] of stretches) {
    for (let frame = 0; frame < frames; frame++) {
      beginFrame();
      now += workMs;
      jest.runAllTimers();
    }
  }
  return changes;
}

test('a few very long frames are no strain', () => {
  expect(changesOver([600, 8], [20, 400], [600, 8])).toEqual([]);
});

test('seconds of long frames are, until the device has much time to spare', () => {
  expect(changesOver([240, 20], [1200, 11])).toEqual([true]);
  expect(changesOver([240, 20], [600, 4])).toEqual([true, false]);
});
