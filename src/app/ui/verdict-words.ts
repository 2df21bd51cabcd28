// A review of a level, in a word and a sentence.

import type { Judgement } from '../../core/prover/judge';
import { reasonWords } from '../../core/prover/reason';
import { FAIR_MARGIN } from '../../core/rules/rules';
import { MS_PER_TICK, TILE } from '../../core/rules/units';
import type { Review } from '../workers/review';

export interface VerdictWords {
  readonly tone: 'good' | 'doubtful' | 'bad' | 'pending';
  readonly word: string;
  readonly detail: string;
}

export function inMilliseconds(ticks: number): string {
  return `${Math.round(ticks * MS_PER_TICK)} ms`;
}

export function verdictWords(review: Review | 'failed' | undefined): VerdictWords {
  if (review === 'failed')
    return {
      tone: 'doubtful',
      word: 'Not checked',
      detail: 'The prover did not run. Are you offline?',
    };
  if (review?.mistake) {
    const { problem, remedy } = review.mistake;
    return { tone: 'bad', word: 'Unfinished', detail: `${problem} ${remedy}` };
  }
  if (!review?.judgement) return { tone: 'pending', word: 'Checking...', detail: '' };
  return judgementWords(review.judgement);
}

function judgementWords(judgement: Judgement): VerdictWords {
  const { verdict, isFinal, marginTicks, tightest, blockedAt, reason, from } = judgement;
  const start = from ? ` from ${from.area > 0 ? 'behind a door' : 'a checkpoint'}` : '';
  const past = `past ${Math.floor((blockedAt?.distance ?? 0) / TILE)} m${start}`;
  const why = reason && reason.kind !== 'place' ? reasonWords(reason) : null;
  const jump = tightest && `Tightest jump: ${inMilliseconds(tightest.windowTicks)}.`;
  const say = (
    tone: VerdictWords['tone'],
    word: string,
    ...parts: (string | null)[]
  ): VerdictWords => ({
    tone,
    word,
    detail: parts.filter(Boolean).join(' '),
  });
  switch (verdict) {
    case 'fair':
      return say('good', 'Fair', isFinal ? (jump ?? 'No tight jumps.') : null);
    case 'tight': {
      if (!isFinal) return say('doubtful', 'Tight?', why, 'Looking harder...');
      const [found, needed] = [marginTicks ?? 0, FAIR_MARGIN].map(inMilliseconds);
      const margin = `Timing may be ${found} off${start}; fair is ${needed}.`;
      return say('doubtful', 'Tight', why ?? jump, margin);
    }
    case 'impossible':
      return say('bad', 'Impossible', why, `No unhurt cat gets ${past}.`);
    case 'undecided':
      return isFinal
        ? say('doubtful', 'Undecided', why, `No way found ${past}, but too many to try.`)
        : say('doubtful', 'Blocked?', why ?? `No way found ${past}.`, 'Looking harder...');
  }
}
