// Proves the known level whose index is its argument, from cold and then after an edit, and prints
// what came of it as JSON.

import { judge } from '../../src/core/prover/judge';
import { Memory } from '../../src/core/prover/memory';
import { proveLevel } from '../../src/core/prover/prove';
import { knownLevel } from './known-levels';

/** Times are in seconds of CPU. */
export interface ProofTiming {
  readonly isRight: boolean;
  readonly hasRightReason: boolean;
  readonly cold: number;
  /** After the edit: until the verdict that stays is first told, and until all is said. */
  readonly verdict: number;
  readonly lastWord: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const known = knownLevel(Number(process.argv[2]));
const proof = proveLevel(known.course);
// From the start of the process, as a command's would be.
const cold = cpuSeconds();

const before = new Memory();
judge(known.draft, () => undefined, undefined, before);
const packed = before.pack();
const editedAt = cpuSeconds();
let toldAt: number | undefined;
const judgement = judge(
  known.course,
  ({ verdict }) => (toldAt = verdict === known.verdict ? (toldAt ?? cpuSeconds()) : undefined),
  undefined,
  new Memory(packed),
);
const timing: ProofTiming = {
  isRight: proof.verdict === known.verdict && judgement.verdict === known.verdict,
  hasRightReason: proof.reason ? known.reasons.includes(proof.reason.kind) : !known.reasons[0],
  cold,
  verdict: (toldAt ?? cpuSeconds()) - editedAt,
  lastWord: cpuSeconds() - editedAt,
};
console.log(JSON.stringify(timing));
