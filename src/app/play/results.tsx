// The card that gives a run's results.

import type { VNode } from 'preact';
import { FULL_PERCENT } from '../../core/replay/assists';
import { GRADES } from '../../core/rules/loop-rules';
import { describeAssists, formatMetres, formatTime } from '../ui/format';
import { BestLine, Icon } from '../ui/kit';
import type { ResultDetails } from './mode';
import type { RunResult } from './play';
import { quipFor } from './quips';

/** How long each column of confetti waits, in beats, from left to right. */
const CONFETTI_LAGS = [2, 6, 0, 4, 8, 1, 5, 9, 3, 7, 0, 5];
const GRADE_WORDS = { close: 'Close', closer: 'Closer', whisker: 'Whisker!' };
const MEDAL_WORDS = { none: 'not won', held: 'won', new: 'just won' };

function Figures({ result }: { result: RunResult }): VNode {
  const figures = [
    ['paw', 'Ran', formatMetres(result.metres)],
    ['clock', 'Time', formatTime(result.seconds)],
    ['fish', 'Fish', result.fish],
    result.graded
      ? (['graze', 'Best chain', result.graded.bestChain] as const)
      : (['graze', 'Near misses', result.grazes] as const),
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([icon, name, value]) => (
        <div class="row">
          <dt class="row muted">
            <Icon name={icon} />
            {name}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function WayHome({ night, share }: NonNullable<RunResult['wayHome']>): VNode {
  const label = `Night ${night}: ${Math.floor(share * FULL_PERCENT)}% of the way home`;
  return (
    <p class="way-home night" role="img" aria-label={label} style={{ '--fraction': share }}>
      <span class="muted">Night {night}</span>
      <i class="way" />
      <Icon name="home" />
    </p>
  );
}

function Grades({ graded }: NonNullable<RunResult['graded']>): VNode {
  return (
    <p class="row grades" role="group" aria-label="Near misses">
      {GRADES.map((grade) => (
        <span class={grade}>
          <b>{graded[grade]}</b> {GRADE_WORDS[grade]}
        </span>
      ))}
    </p>
  );
}

export function ResultCard({
  result,
  details,
}: {
  result: RunResult;
  details: ResultDetails;
}): VNode {
  const { isNewBest, ending } = result;
  const assists = describeAssists(result.assists);
  const { heading, time, trophies, medals = [], notes = [] } = details;
  const isCelebrated =
    isNewBest || details.isCelebrated || medals.some(({ state }) => state === 'new');

  return (
    <div id="result" class={`box panel results${isCelebrated ? ' new-best' : ''}`}>
      <Icon name="peek" />
      <h1 class="heading">
        {heading ?? (isNewBest ? 'New best!' : ending === 'finish' ? 'Made it!' : 'Game over')}
      </h1>
      {details.standings ?? (
        <>
          {!trophies && <p class="muted quip">{quipFor(result)}</p>}
          <p
            class="final-score"
            role="img"
            aria-label={time ? `Time ${time}` : `Score ${result.score}`}
          >
            {time ?? result.score}
          </p>
        </>
      )}
      {assists && <p class="muted">Assisted: {assists}</p>}
      <BestLine best={result.best} />
      {medals.length > 0 && (
        <div class="row medals">
          {medals.map(({ label, state }) => (
            <p class={`stack ${state}`} role="img" aria-label={`${label}: ${MEDAL_WORDS[state]}`}>
              <Icon name={state === 'none' ? 'medal-empty' : 'medal'} />
              {label}
            </p>
          ))}
        </div>
      )}
      {trophies ?? (result.wayHome && <WayHome {...result.wayHome} />)}
      {result.graded && <Grades {...result.graded} />}
      <Figures result={result} />
      <div class="notes">
        {notes.map((note) => (
          <p>{note}</p>
        ))}
      </div>
      {isCelebrated &&
        CONFETTI_LAGS.map((lag, column) => (
          <i class="confetti" style={{ '--across': column / CONFETTI_LAGS.length, '--lag': lag }} />
        ))}
    </div>
  );
}
