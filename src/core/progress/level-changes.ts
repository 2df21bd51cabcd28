// What a player does to their own levels, each as a change to the save as it is stored now, which
// another tab may have changed since the player last saw it. None loses what that tab did.
// Whether the levels still fit is for the caller to ask, with `hasRoomFor`.

import { withOwnTitle } from '../editing/titles';
import type { Draft, MakersRun } from './drafts';
import { betterRun } from './makers-run';
import type { Save } from './save';
import { binBeside, freeId, withDraft, withoutDraft } from './shelf';

export interface Edit {
  /** The level as the player saw it. */
  readonly from: Draft;
  readonly text: string;
  /** An unused id, and the same for a whole series of edits, so that they make one fork at most. */
  readonly forkId: number;
}

/** It goes first, and takes neither the id nor the title of another. */
export function withNewLevel(save: Save, { id, text, run }: Draft): Save {
  const { drafts, bin } = save;
  const others = drafts.map((other) => other.text);
  const draft = { id: freeId(drafts, id), text: withOwnTitle(text, others), run };
  return withLevels(save, [draft, ...drafts], bin);
}

/** A level that has changed meanwhile is left as it is, and the edit is kept beside it, as a fork. */
export function withEdit(save: Save, { from, text, forkId }: Edit): Save {
  const { drafts, bin } = save;
  const stored = drafts.find(({ id }) => id === from.id);
  const hasForked = drafts.some(({ id }) => id === forkId);
  if (hasForked || (stored && stored.text !== from.text && stored.text !== text)) {
    const rest = { ...save, drafts: withoutDraft(drafts, forkId) };
    return withNewLevel(rest, { ...from, id: forkId, text });
  }
  if (stored) return withLevels(save, withDraft(drafts, { ...stored, text }), bin);
  // It was deleted meanwhile, and the edit brings it back.
  return withNewLevel({ ...save, bin: without(bin, [from]) }, { ...from, text });
}

/** The run is dropped if the level has a better, or is no longer the one that it was played on. */
export function withMakersRun(save: Save, { id, text, run }: Draft & { run: MakersRun }): Save {
  const drafts = save.drafts.map((draft) =>
    draft.id === id && draft.text === text
      ? { id, text, run: betterRun(text, draft.run, run) }
      : draft,
  );
  return withLevels(save, drafts, save.bin);
}

/** It takes the same room there, so nothing else has to leave the bin. */
export function withLevelInBin(save: Save, id: number): Save {
  const deleted = save.drafts.filter((draft) => draft.id === id);
  const bin = [...deleted, ...without(save.bin, deleted)];
  return withLevels(save, withoutDraft(save.drafts, id), bin);
}

export function withLevelRestored(save: Save, { text }: Draft): Save {
  const deleted = save.bin.find((draft) => draft.text === text);
  return deleted ? withNewLevel({ ...save, bin: without(save.bin, [deleted]) }, deleted) : save;
}

/** @param seen The bin as the player saw it. What has been deleted since stays there. */
export function withBinEmptied(save: Save, seen: readonly Draft[]): Save {
  return { ...save, bin: without(save.bin, seen) };
}

/** Two in the bin may have had the same id, so they are known by their texts. */
function without(bin: readonly Draft[], gone: readonly Draft[]): Draft[] {
  return bin.filter(({ text }) => !gone.some((draft) => draft.text === text));
}

function withLevels(save: Save, drafts: readonly Draft[], bin: readonly Draft[]): Save {
  return { ...save, drafts, bin: binBeside(drafts, bin) };
}
