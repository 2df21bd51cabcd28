// Reads the list of the rooms that newer rules borrow from older ones.

import { PACES, type Level, type Pace } from '../../src/core/level/level';
import { range } from '../../src/core/physics/numbers';
import { TIER_COUNT } from '../../src/core/rules/rules';
import { linesOf, type Source } from '../assets/source';

export interface Loan<Lender> {
  readonly lender: Lender;
  readonly tiers: Level['tiers'];
  /** The room's own, unless given. */
  readonly pace?: Pace;
}

/** Each line is a room's name, its speeds such as `2` or `1-3`, and perhaps a pace. */
export function readLoans<Lender extends { readonly name: string }>(
  lists: readonly Source[],
  lenders: readonly Lender[],
): Loan<Lender>[] {
  const lines = lists.flatMap((list) => linesOf(list, 'borrowed rooms 1'));
  return lines.map((line, index) => {
    const [name, speeds = '', paceName] = line.words;
    const lender = lenders.find((candidate) => candidate.name === name);
    if (!lender) throw line.mistake(`There is no room "${name}" to borrow.`);
    if (lines.slice(0, index).some(({ words }) => words[0] === name))
      throw line.mistake(`"${name}" is listed twice.`);

    const [, from = '0', to = from] = /^(\d)(?:-(\d))?$/.exec(speeds) ?? [];
    const [slowest, fastest] = [Number(from), Number(to)];
    if (slowest < 1 || fastest < slowest || fastest > TIER_COUNT)
      throw line.mistake(`Give its speeds, from 1 to ${TIER_COUNT}, as in "2" or "1-3".`);

    const pace = PACES.find((candidate) => candidate === paceName);
    if (paceName && !pace) throw line.mistake(`A pace is one of: ${PACES.join(', ')}.`);
    return { lender, tiers: [slowest, ...range(slowest, fastest).slice(1)], pace };
  });
}
