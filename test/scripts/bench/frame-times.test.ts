import { droppedFrames, frameWorkMs } from '../../../scripts/bench/frame-times';

const framesAt = (...times: number[]) => times.map((ms) => ({ dueMs: ms, begunMs: ms + 1 }));

test('jitter drops no frame, and a stall drops one for each refresh that it covers', () => {
  expect(droppedFrames(framesAt(0, 16, 35, 50, 51))).toBe(0);
  expect(droppedFrames(framesAt(0, 33, 50, 117))).toBe(4);
});

test("a frame's work is all the tasks up to the next frame, and no others", () => {
  const tasks = [
    { endMs: 0.5, cpuMs: 99 },
    { endMs: 8, cpuMs: 6 },
    { endMs: 22, cpuMs: 4 },
    { endMs: 30, cpuMs: 3 },
    { endMs: 200, cpuMs: 99 },
  ];
  expect(frameWorkMs(framesAt(0, 17, 33), tasks)).toEqual([6, 7]);
});
