// Runs in the page before the game, and stops time: frames come only when a test asks for them.
// Timers are left alone, so loading and CSS go on as usual.

(() => {
  /**
   * The browser paints the canvas after each task that drew on it, at twice the cost of the frame.
   * So frames come in batches: promises run between frames, and messages between batches.
   */
  const FRAMES_A_TASK = 30;
  /** More than any refresh rate or game speed needs. */
  const MOST_FRAMES_PER_TICK = 8;
  /** Real touches have lower ids. */
  const MADE_UP_FINGER = 1_000_000;

  const realFrame = window.requestAnimationFrame.bind(window);
  const waiting = new Map();
  let lastId = 0;
  // Not zero, which code may take for "no frame yet".
  let now = 1000;

  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  performance.now = () => now;
  // So that the daily is the same whenever the tests are run. This one has long figures to show.
  // It keeps running, or Hammer would never work out a drag's direction.
  const realDate = Date.now;
  const shift = Date.UTC(2026, 11, 31, 12) - realDate();
  Date.now = () => realDate() + shift;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });

  /** Without a timer's 4 ms floor. */
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  let framesInTask = 0;
  async function endTask() {
    framesInTask = 0;
    await nextTask();
  }

  const tick = () => window.whisker.state.tick;

  async function runFrames(count, hz, isDone = () => false) {
    const start = now;
    for (let frame = 1; frame <= count && !isDone(); frame++) {
      now = start + (frame * 1000) / hz;
      for (const id of [...waiting.keys()]) {
        const callback = waiting.get(id);
        waiting.delete(id);
        try {
          callback?.(now);
        } catch (error) {
          reportError(error);
        }
      }
      await (++framesInTask < FRAMES_A_TASK ? undefined : endTask());
    }
  }

  /** Needs ?debug. Goes at `hastyHz` for as long as it cannot overshoot, and then at `hz`. */
  async function runToTick(wanted, { hz, hastyHz }) {
    const ticks = wanted - tick();
    if (hastyHz) await runFrames(Math.floor(((ticks - 1) * hastyHz) / hz), hastyHz);
    await runFrames(ticks * MOST_FRAMES_PER_TICK, hz, () => tick() >= wanted);
  }

  window.frameClock = {
    realFrame: () => new Promise(realFrame),
    advance: (count, hz) => runFrames(count, hz).then(endTask),
    advanceToTick: (wanted, rates) => runToTick(wanted, rates).then(endTask),
    /** Makes up a finger's events on the play surface, each at its tick. */
    async play(presses, rates) {
      const finger = { pointerId: MADE_UP_FINGER, pointerType: 'touch', bubbles: true };
      for (const [edge, wanted] of presses.flat().entries()) {
        await runToTick(wanted, rates);
        if (tick() !== wanted) throw new Error(`Never reached tick ${wanted}, but ${tick()}.`);
        const type = edge % 2 === 0 ? 'pointerdown' : 'pointerup';
        document.getElementById('surface').dispatchEvent(new PointerEvent(type, finger));
      }
      await endTask();
    },
  };
})();
