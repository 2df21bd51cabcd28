import { bestLine, bold, timid, type Taste } from '../../scripts/bots/best-line';
import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { Random } from '../../src/core/rules/random';
import { seconds } from '../../src/core/rules/units';
import { RUNNING } from '../../src/core/sim/input';
import { mergePresses, PressPlayer } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { pressesFor, shifted } from '../support/endless';
import { sweep } from '../support/sweep';

sweep({ sample: [1], full: [1, 2] }, (seeds) => {
  test.each(seeds)('a bold bot scores at least three times a timid one on seed %i', (seed) => {
    const score = (taste: Taste) => {
      const { presses } = bestLine(new Run(new EndlessCourse(seed, { metres: 400 })), taste)!;
      const end = new Run(new EndlessCourse(seed, { metres: 400 })).play(presses);
      expect(end).toMatchObject({ outcome: 'finished', hits: 0 });
      return end.score;
    };
    expect(score(bold)).toBeGreaterThanOrEqual(3 * score(timid));
  });
});

/** Plays the proven line, sloppily from a random press on, up to the first hit or the end. */
function sampleMishap(seed: number) {
  const random = new Random(seed);
  const presses = pressesFor(seed, 3500);
  const calm = random.between(0, presses.length - 20);
  const player = new PressPlayer(
    mergePresses([...presses.slice(0, calm), ...shifted(presses.slice(calm), 15, random)]),
  );
  const run = new Run(new EndlessCourse(seed));
  while (run.state.outcome === 'running' && run.state.hits === 0)
    run.step(RUNNING[player.jumpAt(run.state.tick)]);
  return run;
}

const MISHAPS = {
  sample: { samples: 10, harms: ['wall'] },
  full: { samples: 100, harms: ['wall', 'spikes', 'rat', 'drone'] },
};

sweep(MISHAPS, ({ samples, harms }) => {
  test('at least 90% of sampled hits leave a line that survives, with no further hit', () => {
    const unmet = new Set<string | null>(harms);
    let hits = 0;
    let survivable = 0;
    for (let seed = 1; hits < samples || (unmet.size > 0 && hits < 3 * samples); seed++) {
      const run = sampleMishap(seed);
      if (run.state.hits === 0) continue;
      hits++;
      unmet.delete(run.state.lastHarm);
      const isAlive = run.state.outcome === 'running';
      if (isAlive && bestLine(run, () => 0, run.state.tick + seconds(3))) survivable++;
    }
    expect([...unmet]).toEqual([]);
    expect(survivable).toBeGreaterThanOrEqual(0.9 * hits);
  });
});
