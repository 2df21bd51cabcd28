// Spares the battery: a menu that has been left alone is drawn less often.

const IDLE_AFTER_MS = 5000;
/** Just under a thirtieth of a second, since browsers round their clocks. */
const IDLE_FRAME_MS = 32.5;

/** Gives a function that says whether to draw a frame. Ask it on every one. */
export function limitIdleFrames(): (nowMs: number, screen: { isPlaying?: boolean }) => boolean {
  let shown: object | undefined;
  let shownAtMs = 0;
  let drawnAtMs = 0;
  return (nowMs, screen) => {
    if (screen !== shown || screen.isPlaying) shownAtMs = nowMs;
    shown = screen;
    const isDue = nowMs - shownAtMs < IDLE_AFTER_MS || nowMs - drawnAtMs >= IDLE_FRAME_MS;
    if (isDue) drawnAtMs = nowMs;
    return isDue;
  };
}
