// Checks the real scores as a musician would on paper.

import { parseScore } from '../../../scripts/assets/score-format';
import { parseSounds } from '../../../scripts/assets/sound-format';
import { readSources } from '../../../scripts/assets/source';
import { pentatonic } from '../../../src/app/audio/effects';
import { DISTRICTS } from '../../../src/core/level/districts';

const { instruments } = parseSounds(readSources('sounds', '.sounds'));

describe.each(readSources('music', '.score'))('$path', (source) => {
  const { piece, partNames, harmony } = parseScore(source, instruments);
  const notesOf = (...names: string[]) =>
    piece.parts.flatMap((part, index) =>
      names.includes(partNames[index]!) ? notesOfPart(part.bars, partNames[index]!) : [],
    );
  const notesOfPart = (bars: readonly number[], part: string) =>
    bars.flatMap((id, bar) =>
      piece.bars[id]!.map(([step, pitch, length]) => {
        return { part, bar, step: bar * piece.stepsPerBar + step, pitch, length };
      }),
    );
  const isInChord = (pitch: number, step: number) =>
    harmony[step]!.some((tone) => (pitch - tone) % 12 === 0);
  const melody = notesOf('tune', 'song');

  if (DISTRICTS.some((district) => source.path.endsWith(`/${district}.score`))) {
    test('loops over at least 32 bars, most of them different', () => {
      expect(piece.barCount - piece.loopBar).toBeGreaterThanOrEqual(32);
      expect(new Set(piece.parts[partNames.indexOf('tune')]!.bars).size).toBeGreaterThan(16);
    });

    test('has its tune and bass from the start, and gains a part with every multiplier', () => {
      const first = partNames.filter((_, index) => piece.parts[index]!.layer === 1);
      expect(first).toEqual(expect.arrayContaining(['tune', 'bass']));
      const heard = piece.parts.filter((part) => notesOfPart(part.bars, '').length > 0);
      expect([...new Set(heard.map((part) => part.layer))]).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    });
  } else {
    test('is a short turn that is whole at any multiplier', () => {
      expect(piece.barCount).toBe(8);
      expect(piece.parts.map(({ layer }) => layer)).toEqual(partNames.map(() => 1));
    });
  }

  test('holds no note for a beat a semitone above a note of its chord', () => {
    const pitched = partNames.filter((_, i) => piece.parts[i]!.patch.tones[0]!.hz === 0);
    // A walking bass passes through such notes on purpose.
    const clashes = notesOf(...pitched.filter((name) => name !== 'bass')).filter(
      ({ step, pitch, length }) =>
        Array.from({ length }, (_, i) => step + i).filter(
          (at) => !isInChord(pitch, at) && isInChord(pitch - 1, at),
        ).length >= piece.stepsPerBeat,
    );
    expect(clashes).toEqual([]);
  });

  test('holds no two melodic lines a semitone apart for a beat', () => {
    const rubs = notesOf('reply', 'crew', 'vendor', 'under').flatMap((low) =>
      melody
        .filter((high) => Math.abs(high.pitch - low.pitch) % 12 === 1)
        .filter((high) => {
          const end = Math.min(low.step + low.length, high.step + high.length);
          return end - Math.max(low.step, high.step) >= piece.stepsPerBeat;
        }),
    );
    expect(rubs).toEqual([]);
  });

  test('puts a note of the chord on most beats of the tune', () => {
    const onBeats = melody.filter(({ step }) => step % piece.stepsPerBeat === 0);
    const fitting = onBeats.filter(({ pitch, step }) => isInChord(pitch, step));
    expect(fitting.length / onBeats.length).toBeGreaterThan(0.65);
  });

  test('shares most of its tune with the scale that effects climb', () => {
    const scale = [0, 1, 2, 3, 4].map((step) => (piece.scaleRoot + pentatonic(step)) % 12);
    const shared = melody.filter(({ pitch }) => scale.includes(pitch % 12));
    expect(shared.length / melody.length).toBeGreaterThan(0.6);
  });
});
