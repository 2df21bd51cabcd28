// The save as a file that a player keeps, or carries to another device.

import { inMegabytes } from '../files/megabytes';
import { cleanName } from '../replay/player-name';
import { joinFigures } from './figures';
import { joinGhosts } from './ghosts';
import { LOOKS } from './looks';
import { doneMissions, MISSIONS } from './missions';
import { joinDays, joinStages, joinStageScores, onlyAssists } from './records';
import { bestOf, readSave, writeSave, type BestRun, type Save } from './save';
import { scoredRules, scoresUnder, withScores } from './scores';
import { binBeside, hasRoomFor, joinDrafts } from './shelf';
import { isUnlocked } from './unlocks';

export const SAVE_FILE_NAME = 'by-a-whisker-save.json';
/** In bytes, or characters. It leaves room for decades of dailies, however they are indented. */
export const SAVE_FILE_LIMIT = 4_000_000;

const PROBLEMS = {
  large: `That file is over ${inMegabytes(SAVE_FILE_LIMIT)}, too large to be a save.`,
  empty: 'That file is empty.',
  wide: 'That file is in UTF-16. Save it as UTF-8, or export it again.',
  foreign: 'That file is not a By a Whisker save.',
  damaged: 'That save is cut short, damaged or edited. Try exporting it again.',
  crowded: "There is no room for that save's levels beside yours. Delete some in the editor.",
  newer: 'That save is from a newer version of the game. Update the game, then import it.',
};

/** Its message is for the player. */
export class SaveFileError extends Error {
  override readonly name = 'SaveFileError';

  constructor(readonly problem: keyof typeof PROBLEMS) {
    super(`${PROBLEMS[problem]} Nothing was changed.`);
  }
}

/** The bin stays behind. So does a run still to be credited, or it would be on both devices. */
export function exportSave(save: Save): string {
  return `${writeSave({ ...save, interrupted: null, uncredited: [], counted: [], bin: [] })}\n`;
}

/**
 * Keeps the better of each record, and this device's settings and interrupted run.
 * @throws SaveFileError
 */
export function importSave(current: Save, text: string): Save {
  const file = readSaveFile(text);
  const joined: Save = {
    ...scoredRules(file).reduce((save, rules) => joinScores(save, file, rules), current),
    learned: [...new Set([...current.learned, ...file.learned])],
    teachingRuns: Math.max(current.teachingRuns, file.teachingRuns),
    met: [...new Set([...current.met, ...file.met])],
    ...(file.name && !current.name && { name: cleanName(file.name) }),
    stages: joinTables(current.stages, file.stages, joinStages),
    missions: joinMissions(current, file),
    figures: joinFigures(current.figures, file.figures),
    ghosts: joinGhosts(current.ghosts, file.ghosts),
    ...joinLevels(current, file),
  };
  const takesLook = current.look === LOOKS[0] && isUnlocked(joined, file.look);
  return takesLook ? { ...joined, look: file.look } : joined;
}

function readSaveFile(text: string): Save {
  if (text.length > SAVE_FILE_LIMIT) throw new SaveFileError('large');
  // This takes a byte-order mark too.
  const json = text.trim();
  const save = readSave(json);
  if (save === 'newer') throw new SaveFileError('newer');
  if (save !== 'damaged') return save;
  if (json === '') throw new SaveFileError('empty');
  const narrowed = json.replaceAll('\0', '');
  if (!/"learned"|^\{\s*"version"\s*:\s*[12]\b/.test(narrowed)) throw new SaveFileError('foreign');
  throw new SaveFileError(json.includes('"\0l\0e') ? 'wide' : 'damaged');
}

function joinScores(save: Save, file: Save, rules: number): Save {
  const [own, other] = [scoresUnder(save, rules), scoresUnder(file, rules)];
  return withScores(save, rules, {
    best: joinBests(own.best, other.best),
    stages: joinTables(own.stages, other.stages, joinStageScores),
    days: joinTables(own.days, other.days, joinDays),
    ...(other.lateDays && { lateDays: joinTables(own.lateDays ?? {}, other.lateDays, joinDays) }),
  });
}

/** A level of the file's that is in the bin here stays there, and other deleted ones make way for it. */
function joinLevels({ drafts: own, bin = [] }: Save, file: Save): Pick<Save, 'drafts' | 'bin'> {
  const inBoth = bin.filter(({ text }) => file.drafts.some((other) => other.text === text));
  const wanted = file.drafts.filter(({ text }) => !inBoth.some((held) => held.text === text));
  const drafts = joinDrafts(own, wanted);
  if (!hasRoomFor([...drafts, ...inBoth])) throw new SaveFileError('crowded');
  return { drafts, bin: binBeside(drafts, [...new Set([...inBoth, ...bin])]) };
}

function joinBests(own: BestRun | null, other: BestRun | null): BestRun | null {
  if (!other || (own && own.score >= other.score && own.metres >= other.metres)) return own;
  const { score, metres, assists, metresAssists } = other;
  return bestOf(own, {
    score,
    metres,
    assists: onlyAssists(assists),
    ...(metresAssists && { metresAssists: onlyAssists(metresAssists) }),
  });
}

function joinTables<Item>(
  own: Readonly<Record<number, Item>>,
  others: Readonly<Record<number, Item>>,
  join: (held: Item | undefined, other: Item) => Item,
): Record<number, Item> {
  const joined = { ...own };
  for (const [key, other] of Object.entries(others))
    joined[Number(key)] = join(own[Number(key)], other);
  return joined;
}

function joinMissions(own: Save, other: Save): Save['missions'] {
  const done = [...new Set([...own.missions.done, ...doneMissions(other).map(({ id }) => id)])];
  const progress: Record<string, number> = {};
  for (const { id } of MISSIONS) {
    const best = Math.max(own.missions.progress[id] ?? 0, other.missions.progress[id] ?? 0);
    if (best > 0 && !done.includes(id)) progress[id] = best;
  }
  return { done, progress };
}
