// The stages under assets/stages/, what each must have, and the stored lines beside each.

import { basename } from 'node:path';
import { isOnSecondPath, SECOND_PATH } from '../../src/core/courses/paths';
import { DISTRICTS } from '../../src/core/level/districts';
import type { Level } from '../../src/core/level/level';
import type { InputLog } from '../../src/core/replay/recording';
import type { Ruleset } from '../../src/core/rulesets/ruleset';
import type { Press } from '../../src/core/sim/presses';
import { LEVEL_ENDING, readLevelSource } from '../assets/level-source';
import { readProofFile } from '../assets/proof-file';
import { AssetError, readSources, type Source } from '../assets/source';

const PATHS = [
  { first: 1, perDistrict: 5, seconds: { least: 30, most: 60 } },
  { first: SECOND_PATH.first, perDistrict: 2, seconds: { least: 60, most: 90 } },
] as const;
export const LINES_KEY = 'lines';

export interface StageFile extends Source {
  /** Such as `07-low-tide`. */
  readonly name: string;
  readonly number: number;
}

export interface StageLines {
  /** A fair proof from the start. It also shows the first medal. */
  readonly start: readonly Press[];
  /** Fair proofs from each area behind a door, and then from each checkpoint. */
  readonly branches: readonly (readonly Press[])[];
  /** Lines that earn the other two medals, and one that finds the keepsake in Roam and finishes. */
  readonly fish: readonly Press[];
  readonly score: readonly Press[];
  readonly keepsake: InputLog & { readonly ticks: number };
}

export function pathOf(number: number): (typeof PATHS)[number] {
  return PATHS[isOnSecondPath(number) ? 1 : 0];
}

export function stageFiles(): StageFile[] {
  return readSources('stages', LEVEL_ENDING).map((source) => {
    const name = basename(source.path, LEVEL_ENDING);
    const number = Number(/^(\d\d)-/.exec(name)?.[1]);
    if (!number)
      throw new AssetError(
        `${source.path}: begin the name with the stage's number, as in 07-low-tide.`,
      );
    return { ...source, name, number };
  });
}

export function readStage(file: StageFile): Level {
  const level = readLevelSource(file);
  const things = level.areas.flatMap((area) => area.things);
  const count = (kind: string): number => things.filter((thing) => thing.kind === kind).length;
  const { first, perDistrict } = pathOf(file.number);
  const district = DISTRICTS[Math.floor((file.number - first) / perDistrict) % DISTRICTS.length];
  const checks: [boolean, string][] = [
    [level.idea !== '', 'Give it an "idea" line.'],
    [level.medalScore !== null, 'Give it a "medal" line.'],
    [level.district === district, `Its district is ${district}.`],
    [level.tiers.length === 1, 'Give it one speed.'],
    [count('checkpoint') > 0, 'Give it a checkpoint.'],
    [count('keepsake') === 1, 'Give it exactly one keepsake.'],
  ];
  const problems = checks.filter(([holds]) => !holds).map(([, remedy]) => remedy);
  if (problems.length > 0) throw new AssetError(`${file.path}: ${problems.join(' ')}`);
  return level;
}

export function readLines(file: StageFile): StageLines {
  const lines = readProofFile(file, LINES_KEY) as StageLines | null;
  if (!lines) throw new AssetError(`${file.path}: it has no proof. Run "npm run proofs".`);
  return lines;
}

/** Names the file that holds, for rules with medal scores of their own, a line that wins each. */
export function medalLinesFile({ rules }: Ruleset): Pick<Source, 'path'> {
  return { path: `assets/stages/medals-${rules.id}` };
}

/** By the stage's number. */
export function readMedalLines(ruleset: Ruleset): Readonly<Record<number, readonly Press[]>> {
  const lines = readProofFile(medalLinesFile(ruleset), LINES_KEY);
  if (!lines)
    throw new AssetError(`Rules ${ruleset.rules.id} have no lines. Run "npm run medals".`);
  return lines as Record<number, Press[]>;
}
