// How a race ended: the margin, and a lane for each cat with the winner's on top.

import type { VNode } from 'preact';
import { compareEndings, isTimed, type Ending } from '../../../core/replay/course-kinds';
import { marginOf } from '../../../core/replay/margin';
import type { Recording } from '../../../core/replay/recording';
import { raceTime } from '../../ui/format';
import { Icon } from '../../ui/kit';
import './challenge.css';

export function standingsOf(
  recording: Recording,
  ours: Ending,
  theirs: Ending,
  name: string,
): VNode {
  const lead = compareEndings(recording, ours, theirs);

  function lane(who: string, kind: string, one: Ending, other: Ending, isWinner: boolean): VNode {
    const hasTime = isTimed(recording, one);
    const figure = hasTime ? raceTime(one.ticks) : one.score;
    const share = hasTime && other.isFinished ? other.ticks / one.ticks : one.score / other.score;
    return (
      <p class={`lane ${kind}`} style={{ '--fraction': Math.min(1, share || 0) }}>
        {isWinner && <Icon name="crown" />}
        <bdi translate={kind === 'ours'}>{who}</bdi> <b>{figure}</b>
      </p>
    );
  }

  const lanes = [
    lane('You', 'ours', ours, theirs, lead > 0),
    lane(name, 'theirs', theirs, ours, lead < 0),
  ];
  return (
    <div class="stack standings">
      {lead !== 0 && <p class="notes">{marginOf(recording, ours, theirs)}</p>}
      {lead < 0 ? lanes.reverse() : lanes}
    </div>
  );
}
