// What the editor remembers of each level besides its text: its Undo, and its verdict. The notes
// are stored apart from the save, and can be lost at any time with no harm to it.

import * as v from 'valibot';
import { History } from '../editing/history';
import type { Version } from '../editing/versions';
import { CountSchema, type Parsed } from '../files/schemas';
import { hash } from '../rules/random';
import { NEWEST_RULESET } from '../rulesets/look-up';
import type { Draft } from './drafts';

/** In characters of the stored JSON. A step of a 60 s level takes about 800. */
const NOTES_ROOM = { all: 300_000, oneLevel: 100_000 };

const VersionSchema = v.object({
  packed: v.string(),
  shift: v.object({ column: CountSchema, storey: CountSchema }),
});

const VerdictSchema = v.object({
  tone: v.picklist(['good', 'doubtful', 'bad', 'pending']),
  word: v.string(),
});
export type NotedVerdict = Parsed<typeof VerdictSchema>;

/** Each part has a seal, which fits only the text that it is about, and only while it is whole. */
const NoteSchema = v.object({
  id: CountSchema,
  verdict: v.optional(v.object({ ...VerdictSchema.entries, seal: v.number() })),
  undo: v.optional(v.object({ steps: v.array(VersionSchema), at: CountSchema, seal: v.number() })),
});

/** The level last changed first. */
export type Notes = readonly Parsed<typeof NoteSchema>[];

/** Notes that cannot be read are as good as none. */
export function readNotes(text: string | null): Notes {
  try {
    return v.parse(v.array(NoteSchema), JSON.parse(text ?? ''));
  } catch {
    return [];
  }
}

/** Leaves out the levels that have gone, and the Undo of the oldest once the room runs out. */
export function writeNotes(notes: Notes, levels: readonly Draft[]): string {
  let size = 0;
  const kept = notes
    .filter(({ id }) => levels.some((level) => level.id === id))
    .map((note) => {
      size += JSON.stringify(note).length;
      return size <= NOTES_ROOM.all ? note : { ...note, undo: undefined };
    });
  return JSON.stringify(kept);
}

export function verdictIn(notes: Notes, { id, text }: Draft): NotedVerdict | undefined {
  const { verdict } = notes.find((note) => note.id === id) ?? {};
  return verdict?.seal === verdictSeal(text) ? verdict : undefined;
}

export function withVerdict(notes: Notes, level: Draft, { tone, word }: NotedVerdict): Notes {
  const { id, text } = level;
  const verdict = { tone, word, seal: verdictSeal(text) };
  if (!notes.some((note) => note.id === id)) return [...notes, { id, verdict }];
  return notes.map((note) => (note.id === id ? { ...note, verdict } : note));
}

export function historyIn(notes: Notes, { id, text }: Draft): History<Version> | undefined {
  const { undo } = notes.find((note) => note.id === id) ?? {};
  if (!undo || undo.seal !== sealOf(text, undo.at, undo.steps)) return undefined;
  const { steps, at } = undo;
  return new History(steps[at] as Version, steps.slice(0, at), steps.slice(at + 1).reverse());
}

/** Keeps the steps nearest to the present, those behind it first. */
export function withHistory(notes: Notes, { id, text }: Draft, history: History<Version>): Notes {
  let size = 0;
  const fits = (step: Version): boolean =>
    (size += JSON.stringify(step).length) <= NOTES_ROOM.oneLevel;
  const behind = [...history.past, history.present].reverse().filter(fits).reverse();
  const steps = [...behind, ...[...history.future].reverse().filter(fits)];
  const at = behind.length - 1;
  const undo = at < 0 ? undefined : { steps, at, seal: sealOf(text, at, steps) };
  const { verdict } = notes.find((note) => note.id === id) ?? {};
  return [{ id, verdict, undo }, ...notes.filter((note) => note.id !== id)];
}

function verdictSeal(text: string): number {
  return sealOf(text, NEWEST_RULESET.rules.id);
}

function sealOf(text: string, seed: number, steps: readonly Version[] = []): number {
  let seal = seed;
  for (const part of [text, ...steps.map(({ packed }) => packed)])
    for (let at = 0; at < part.length; at++) seal = hash(seal, part.charCodeAt(at));
  return seal;
}
