// Runs in the page before the game, and stops time: frames come only when a test asks for them.
// Timers are left alone, so loading and CSS go on as usual.

(() => {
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
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });

  /** Lets promises and messages run between frames, without a timer's 4 ms floor. */
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  window.frameClock = {
    realFrame: () => new Promise(realFrame),
    /** Stops early at `untilTick`, which needs ?debug. */
    async advance(count, hz, untilTick) {
      const start = now;
      for (let frame = 1; frame <= count; frame++) {
        if (untilTick !== undefined && window.whisker.state.tick >= untilTick) return;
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
        await nextTask();
      }
    },
  };
})();
