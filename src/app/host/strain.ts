// Notices a device that cannot keep up, from how long its frames hold the main thread. The rate of
// frames would not do: a phone that saves its battery halves that with time to spare.

const FRAMES_PER_SAMPLE = 10;
/** Of each sample in the running mean, so that one long frame counts for little. */
const WEIGHT = 0.1;
const LONGEST_SAMPLE_MS = 30;
/** Far enough apart that the saving alone does not bring the scenery back. */
const STRAINED_MS = 14;
const EASED_MS = 7;

/** Gives a function to call at the start of every frame. */
export function watchStrain(onChange: (isStrained: boolean) => void): () => void {
  let frames = 0;
  let meanMs = 0;
  let isStrained = false;
  function note(workMs: number): void {
    meanMs += WEIGHT * (Math.min(workMs, LONGEST_SAMPLE_MS) - meanMs);
    if (isStrained ? meanMs < EASED_MS : meanMs > STRAINED_MS) onChange((isStrained = !isStrained));
  }
  return () => {
    if (++frames % FRAMES_PER_SAMPLE !== 0) return;
    const begunMs = performance.now();
    // The next task comes once the browser has painted the frame, which is most of its cost.
    setTimeout(() => note(performance.now() - begunMs));
  };
}
