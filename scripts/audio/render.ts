// Renders every effect and piece offline and prints their figures. Given a folder, it writes WAVs.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DISTRICTS } from '../../src/core/level/districts';
import { launchChromium } from '../../test/browser/support/chromium';
import { EFFECT_NAMES } from '../assets/sound-format';
import { SAMPLE_RATE } from './meter';
import type { Figures, Take } from './page';
import * as takes from './studio';

const CHANNELS = 2;
const BYTES_PER_SAMPLE = 2;

function wavOf(samples: Buffer): Buffer {
  const word = (value: number, bytes: number): Buffer => {
    const buffer = Buffer.alloc(bytes);
    buffer.writeUIntLE(value, 0, bytes);
    return buffer;
  };
  const chunk = (name: string, ...parts: Buffer[]): Buffer => {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.from(name), word(body.length, 4), body]);
  };
  const frameBytes = CHANNELS * BYTES_PER_SAMPLE;
  const plainPcm = 1;
  const format = chunk(
    'fmt ',
    word(plainPcm, 2),
    word(CHANNELS, 2),
    word(SAMPLE_RATE, 4),
    word(SAMPLE_RATE * frameBytes, 4),
    word(frameBytes, 2),
    word(BYTES_PER_SAMPLE * 8, 2),
  );
  return chunk('RIFF', Buffer.from('WAVE'), format, chunk('data', samples));
}

function print(name: string, ...cells: (string | number | undefined)[]): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(1) : (cell ?? '')));
  console.log(name.padEnd(14) + texts.map((text) => text.padStart(12)).join(''));
}

async function main(folder: string | undefined): Promise<void> {
  if (folder) mkdirSync(folder, { recursive: true });
  const browser = await launchChromium();
  try {
    const studio = await takes.openStudio(browser);
    /** The figures as heard, but with clicks measured on a second, noiseless render. */
    const measure = async (name: string, take: Take): Promise<Figures[]> => {
      const { figures, samples } = await takes.record(studio, folder ? { ...take, name } : take);
      if (folder && samples) {
        writeFileSync(join(folder, `${name}.wav`), wavOf(Buffer.from(samples, 'base64')));
      }
      const quiet = await takes.record(studio, { ...take, isNoiseless: true });
      return figures.map((span, i) => ({ ...span, click: quiet.figures[i]?.click ?? NaN }));
    };

    print('Effect', 'peak dBFS', 'LUFS 0.1 s', 'click dBFS');
    (await measure('effects', takes.effectsTake())).forEach(({ peak, loudest, click }, i) =>
      print(EFFECT_NAMES[i] ?? '', peak, loudest, click),
    );

    console.log();
    print('Music', 'peak dBFS', 'LUFS', 'on a phone', 'click dBFS', 'at the loop', 'repeat LU');
    for (const district of DISTRICTS) {
      for (const multiplier of [1, takes.TOP_MULTIPLIER]) {
        const name = `${district}-x${multiplier}`;
        const [all, seam, first, again] = await measure(
          name,
          takes.pieceTake(district, multiplier),
        );
        const change = first && again && again.loudness - first.loudness;
        print(name, all?.peak, all?.loudness, all?.onPhone, all?.click, seam?.click, change);
      }
    }
    for (const [name, take] of [
      ['journey', takes.journeyTake()],
      ['pile', takes.pileTake()],
    ] as const) {
      const [all] = await measure(name, take);
      print(name, all?.peak, all?.loudness, all?.onPhone, all?.click);
    }
  } finally {
    await browser.close();
  }
}

main(process.argv[2]).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
