// Measures rendered sound: its peak, its loudness, and how sharp its sharpest click is.

export const SAMPLE_RATE = 48_000;

export type Channels = readonly Float32Array[];

/** A filter's coefficients: b0, b1, b2, a1, a2. */
type Biquad = readonly [number, number, number, number, number];

function highPass(hz: number, q = Math.SQRT1_2): Biquad {
  const angle = (2 * Math.PI * hz) / SAMPLE_RATE;
  const alpha = Math.sin(angle) / (2 * q);
  const cos = Math.cos(angle);
  const gain = (1 + cos) / 2 / (1 + alpha);
  return [gain, -2 * gain, gain, (-2 * cos) / (1 + alpha), (1 - alpha) / (1 + alpha)];
}

/** The K-weighting of ITU-R BS.1770, at 48 kHz. */
const EAR: Biquad[] = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
];
const LOUDNESS_OFFSET = -0.691;
/** A rough model of a phone's speaker. */
const PHONE = [highPass(400), highPass(400)];
/** No tone reaches this high, but a jump in the signal reaches every frequency. */
const ABOVE_ALL_TONES = [highPass(19_000), highPass(19_000), highPass(19_000)];
const BLOCK_SECONDS = 0.1;
const FLOOR = 1e-10;

function filtered(samples: Float32Array, filters: readonly Biquad[]): Float32Array {
  const result = samples.slice();
  for (const [b0, b1, b2, a1, a2] of filters) {
    let first = 0;
    let second = 0;
    for (let i = 0; i < result.length; i++) {
      // The floor keeps the filter out of subnormal numbers, which are very slow.
      const input = (result[i] ?? 0) + FLOOR;
      const output = b0 * input + first;
      first = b1 * input - a1 * output + second;
      second = b2 * input - a2 * output;
      result[i] = output;
    }
  }
  return result;
}

export function between(channels: Channels, from: number, to: number): Channels {
  return channels.map((samples) => samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE));
}

/** In decibels from full scale. */
export function peakOf(channels: Channels): number {
  let peak = FLOOR;
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] ?? 0));
  }
  return 20 * Math.log10(peak);
}

/** In LUFS, ungated: the mean, and the loudest tenth of a second. */
export function loudnessOf(channels: Channels): { mean: number; most: number } {
  const blockLength = BLOCK_SECONDS * SAMPLE_RATE;
  const powers = new Float64Array(Math.ceil((channels[0]?.length ?? 0) / blockLength));
  for (const samples of channels) {
    const heard = filtered(samples, EAR);
    for (let i = 0; i < heard.length; i++) {
      const block = Math.floor(i / blockLength);
      const sample = heard[i] ?? 0;
      powers[block] = (powers[block] ?? 0) + (sample * sample) / blockLength;
    }
  }
  const lufs = (power: number): number => LOUDNESS_OFFSET + 10 * Math.log10(power);
  return {
    mean: lufs(powers.reduce((sum, power) => sum + power, 0) / powers.length),
    most: lufs(Math.max(...powers)),
  };
}

export function throughPhone(channels: Channels): Channels {
  return channels.map((samples) => filtered(samples, PHONE));
}

/** What is left of noiseless sound without its tones. Its peak is the sharpest click. */
export function clicksOf(channels: Channels): Channels {
  return channels.map((samples) => filtered(samples, ABOVE_ALL_TONES));
}
