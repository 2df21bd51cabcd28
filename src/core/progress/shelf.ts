// Keeps the list of the player's levels, the one last changed first, within its room.

import { DRAFT_ROOM, type Draft } from './drafts';

export function hasRoomFor(drafts: readonly Draft[]): boolean {
  return JSON.stringify(drafts).length <= DRAFT_ROOM;
}

/** The bin has only the room that the levels leave, so it loses its oldest as they grow. */
export function binBeside(drafts: readonly Draft[], bin: readonly Draft[]): Draft[] {
  let size = JSON.stringify(drafts).length;
  return bin.filter((draft, index) => {
    const comma = drafts.length + index > 0 ? 1 : 0;
    size += comma + JSON.stringify(draft).length;
    return size <= DRAFT_ROOM;
  });
}

export function withoutDraft(drafts: readonly Draft[], id: number): Draft[] {
  return drafts.filter((draft) => draft.id !== id);
}

export function withDraft(drafts: readonly Draft[], draft: Draft): Draft[] {
  return [draft, ...withoutDraft(drafts, draft.id)];
}

/** The first id from `wanted` on that no draft has. */
export function freeId(drafts: readonly Draft[], wanted: number): number {
  const taken = new Set(drafts.map(({ id }) => id));
  let id = wanted;
  while (taken.has(id)) id++;
  return id;
}

/** A level that was changed on either side is kept in both its forms. */
export function joinDrafts(own: readonly Draft[], others: readonly Draft[]): Draft[] {
  const texts = new Set(own.map(({ text }) => text));
  const ids = new Set(own.map(({ id }) => id));
  let spareId = 0;
  const added = others
    .filter(({ text }) => !texts.has(text))
    .map(({ id, text, run }): Draft => {
      while (ids.has(spareId)) spareId++;
      const kept = ids.has(id) ? spareId : id;
      ids.add(kept);
      return { id: kept, text, run };
    });
  return [...own, ...added];
}
