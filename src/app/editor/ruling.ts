// What a review says to a level's maker, who has the map to look at.

import type { Judgement } from '../../core/prover/judge';
import { reasonWords, type Reason } from '../../core/prover/reason';
import { TILE } from '../../core/rules/units';
import { verdictWords, type VerdictWords } from '../ui/verdict-words';
import type { Review } from '../workers/review';
import type { MarkedPlace } from './editor-document';
import { ERASER, inToolNames, ROOF, type Tool } from './tools';

/** Unless it says no more than where the cat is stopped. */
export function causeOf(judgement: Judgement | null | undefined): Reason | null {
  return judgement?.reason && judgement.reason.kind !== 'place' ? judgement.reason : null;
}

export function rulingWords(review: Review | 'failed' | undefined): VerdictWords {
  const words = verdictWords(review);
  const cause = typeof review === 'object' && causeOf(review.judgement);
  return { ...words, detail: cause ? reasonWords(cause) : inToolNames(words.detail) };
}

/** What to do with a reason's cells, and the tool for it if there is one. */
export function remedyFor({ kind }: Reason): { words: string; tool?: Tool } {
  if (kind === 'runUp') return { words: 'Move this back' };
  return kind === 'gap'
    ? { words: 'Fill this with Roof', tool: ROOF }
    : { words: 'Erase this', tool: ERASER };
}

/** The one place that a review points to. */
export function placeOf({ mistake, judgement }: Review): MarkedPlace | null {
  if (mistake) return mistake.cell;
  const cause = causeOf(judgement);
  if (cause) {
    const { area, column, row, columns, rows } = cause;
    return { area, column: column + columns / 2, row: row + (cause.kind === 'gap' ? 0 : rows / 2) };
  }
  const { tightest, blockedAt } = judgement ?? {};
  if (tightest) return { area: tightest.area, column: tightest.x / TILE, row: tightest.y / TILE };
  return blockedAt ? { area: blockedAt.area, column: blockedAt.x / TILE } : null;
}

/** The same, unless all is well there, or may yet be. */
export function troubleIn(review: Review | null | undefined): MarkedPlace | null {
  const { tone } = verdictWords(review ?? undefined);
  return review && (tone === 'bad' || tone === 'doubtful') ? placeOf(review) : null;
}
