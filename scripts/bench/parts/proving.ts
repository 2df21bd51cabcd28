// The prover, in Node, on levels of two minutes whose verdicts are known.

import { execFileSync } from 'node:child_process';
import { range } from '../../../src/core/physics/numbers';
import { bundle } from '../bundle';
import { part } from '../part';
import { median } from '../results';
import type { ProofTiming } from '../time-proof';

const LEVELS = 60;

export const proving = part({
  summary: `The prover on ${LEVELS} levels of two minutes, in CPU time`,
  needsOneRound: true,
  figures: {
    right: { label: 'right verdicts', unit: '', target: { atLeast: LEVELS } },
    reasons: { label: 'right reasons', unit: '', target: { atLeast: LEVELS } },
    usualCold: { label: 'from cold, median', unit: 's' },
    cold: { label: 'from cold, slowest', unit: 's', target: { atMost: 5 } },
    usualEdit: { label: 'verdict after an edit, median', unit: 's' },
    edit: { label: 'verdict after an edit, slowest', unit: 's', target: { atMost: 1 } },
    lastWord: { label: 'last word after an edit, slowest', unit: 's' },
  },
  measure() {
    const input = bundle('time-proof.ts');
    // A process each, so that every proof is cold, and with one thread, so that it has one core.
    const timings = range(0, LEVELS - 1).map((index) => {
      const args = ['--single-threaded', '-', String(index)];
      const printed = execFileSync(process.execPath, args, { input, encoding: 'utf8' });
      return JSON.parse(printed) as ProofTiming;
    });
    const all = (name: 'cold' | 'verdict' | 'lastWord'): number[] => timings.map((it) => it[name]);
    return Promise.resolve({
      right: timings.filter(({ isRight }) => isRight).length,
      reasons: timings.filter(({ hasRightReason }) => hasRightReason).length,
      usualCold: median(all('cold')),
      cold: Math.max(...all('cold')),
      usualEdit: median(all('verdict')),
      edit: Math.max(...all('verdict')),
      lastWord: Math.max(...all('lastWord')),
    });
  },
});
