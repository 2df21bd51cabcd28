// The daily's four medals, each over the score that wins it.

import type { VNode } from 'preact';
import type { DailyNight } from '../../../core/courses/daily-night';
import { DAILY_MEDALS, type DailyMedal } from '../../../core/rulesets/daily-plan';
import { capitalised } from './words';
import '../../../generated/daily-arts.css';
import './daily-parts.css';

/** `name` is a sprite in assets/daily. It only decorates. */
export function DailyArt({ name }: { name: string }): VNode {
  return <i class={`daily-art daily-art-${name}`} />;
}

interface Props {
  readonly night: DailyNight;
  /** How many are held, and which of those were just won. */
  readonly held: number;
  readonly fresh?: readonly DailyMedal[];
}

export function medalRow({ night, held, fresh = [] }: Props): VNode {
  return (
    <div class="row daily-medals" role="group" aria-label="Medals">
      {DAILY_MEDALS.map((medal, index) => {
        const score = night.medalScores[index];
        const state = fresh.includes(medal) ? 'just won' : index < held ? 'won' : 'to win';
        const label = `${capitalised(medal)}, ${score} points: ${state}`;
        return (
          <p class={state.replace(' ', '-')} role="img" aria-label={label}>
            <DailyArt name={medal} />
            {score}
          </p>
        );
      })}
    </div>
  );
}
