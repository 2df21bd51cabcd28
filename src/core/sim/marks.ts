// What a run has changed in its course: fish taken, glass broken, foes grazed, stomped or aimed.
// A list is never changed, only replaced, so copying a run shares it for free.

export type MarkKind =
  'taken' | 'grazed' | 'stomped' | 'smashed' | 'aimed' | 'broken' | 'crumbling';

export interface Mark {
  readonly kind: MarkKind;
  /** Of the thing, slab or pane. */
  readonly id: number;
  readonly area: number;
  /** Past this x, the mark no longer affects a running hero. */
  readonly until: number;
  /** When a slab was stepped on, or how late a crow set off, in ticks. */
  readonly time: number;
  /** The ledge that a crow is aimed at. */
  readonly ledgeY: number;
}

export type Marks = readonly Mark[];

export const NO_MARKS: Marks = [];

export function findMark(marks: Marks, kind: MarkKind, id: number): Mark | undefined {
  for (let index = marks.length - 1; index >= 0; index--) {
    const mark = marks[index] as Mark;
    if (mark.id === id && mark.kind === kind) return mark;
  }
  return undefined;
}

/** Adds or renews a mark, and forgets those of its area that ended left of `forgetBefore`. */
export function withMark(marks: Marks, mark: Mark, forgetBefore: number): Marks {
  const kept = marks.filter(
    (old) =>
      (old.id !== mark.id || old.kind !== mark.kind) &&
      (old.area !== mark.area || old.until >= forgetBefore),
  );
  kept.push(mark);
  return kept;
}
