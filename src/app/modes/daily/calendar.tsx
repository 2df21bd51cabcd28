// A month as the front of a house. A window is lit for each day that was run on the day.

import type { VNode } from 'preact';
import { dayAt, startOfDay } from '../../../core/courses/daily';
import { range, wrap } from '../../../core/physics/numbers';
import { bestOfDay } from '../../../core/progress/records';
import type { Save } from '../../../core/progress/save';
import { scoresUnder } from '../../../core/progress/scores';
import { daysOnTime } from '../../../core/progress/streak';
import { DAILY_MEDALS } from '../../../core/rulesets/daily-plan';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { Icon } from '../../ui/kit';
import { moveByPlace } from '../../ui/move-by-place';
import { DailyArt } from './medals';
import { dateOf } from './words';

const WEEKDAYS = [...'MTWTFSS'];
/** 5 January 1970. */
const A_MONDAY = 4;

interface Props {
  readonly save: Save;
  readonly earliest: number;
  readonly today: number;
  /** Its month is the one shown. */
  readonly chosen: number;
  readonly choose: (day: number) => void;
}

function firstOfMonth(day: number, monthsOn = 0): number {
  const date = new Date(startOfDay(day));
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsOn));
}

/** Waits for the page to be laid out. */
function reveal(window: HTMLElement | null): void {
  queueMicrotask(() => window?.scrollIntoView({ block: 'nearest' }));
}

function DayWindow(props: Props & { day: number; onTime: ReadonlySet<number> }): VNode {
  const { save, earliest, today, chosen, choose, day, onTime } = props;
  const best = bestOfDay(scoresUnder(save, NEWEST_RULESET.rules.id), day);
  const medal = DAILY_MEDALS[(best?.medals ?? 0) - 1];
  const isLit = onTime.has(day);
  const isOpen = day >= earliest && day <= today;
  const label = [
    dateOf(day),
    day === today && 'today',
    isLit ? 'run on the day' : !best && (isOpen ? 'not run' : 'not open'),
    best && `${medal ?? 'no medal'}${best.isLate ? ', late' : ''}`,
  ];
  const classes = [
    'day',
    isLit ? 'lit' : best && 'late',
    isLit && onTime.has(day + 1) && 'strung',
    day === today && 'today',
  ];
  return (
    <button
      class={classes.filter(Boolean).join(' ')}
      aria-label={label.filter(Boolean).join(', ')}
      ref={day === chosen ? reveal : undefined}
      aria-pressed={day === chosen}
      aria-disabled={!isOpen}
      onClick={() => isOpen && choose(day)}
    >
      {day - firstOfMonth(day) + 1}
      {(best ?? isLit) && <DailyArt name={medal ?? 'paw'} />}
      {best?.isLate && <Icon name="clock" />}
    </button>
  );
}

export function Calendar(props: Props): VNode {
  const { save, earliest, today, chosen, choose } = props;
  const [first, next] = [firstOfMonth(chosen), firstOfMonth(chosen, 1)];
  const onTime = new Set(daysOnTime(save));
  const turn = (label: string, arrow: string, day: number, isThere: boolean): VNode => (
    <button aria-label={label} aria-disabled={!isThere} onClick={() => isThere && choose(day)}>
      {arrow}
    </button>
  );
  return (
    <section class="calendar" aria-label="Calendar">
      <div class="row set month">
        {turn('Earlier month', '←', first - 1, first > earliest)}
        <h2>{dateOf(first, { month: 'long', year: 'numeric' })}</h2>
        {turn('Later month', '→', Math.min(today, firstOfMonth(chosen, 2) - 1), next <= today)}
      </div>
      <div class="week muted" aria-hidden="true" translate={false}>
        {WEEKDAYS.map((initial) => (
          <span>{initial}</span>
        ))}
      </div>
      <div
        class="week set days"
        style={{ '--first': wrap(first - A_MONDAY, WEEKDAYS.length) + 1 }}
        {...moveByPlace}
      >
        {range(first, next - 1).map((day) => (
          <DayWindow key={day} {...props} day={day} onTime={onTime} />
        ))}
      </div>
    </section>
  );
}
