// Runs in the page before the game, and listens to whatever it sends to the speakers.

(() => {
  /** The most that an analyser keeps: about 0.7 s, which is longer than any rest in the music. */
  const SAMPLES = 32768;
  const recent = new Float32Array(SAMPLES);
  let analyser;

  window.speakers = {
    contexts: 0,
    /** Null until the game has connected its sound and a whole window of it has played. */
    peak() {
      if (!analyser || analyser.context.currentTime * analyser.context.sampleRate < SAMPLES) {
        return null;
      }
      analyser.getFloatTimeDomainData(recent);
      return recent.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    },
  };

  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      window.speakers.contexts++;
      window.speakers.context = this;
    }
  };

  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      analyser = new AnalyserNode(this.context, { fftSize: SAMPLES });
      connect.call(this, analyser);
    }
    return connect.call(this, target, ...rest);
  };
})();
