// Deaths to advise on, and an independent check of the advice with a plain Run.

import type { Advice } from '../../../src/core/coach/advise';
import type { CourseId } from '../../../src/core/courses/course-id';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { NO_ASSISTS } from '../../../src/core/progress/settings';
import { InputRecorder, type Recording } from '../../../src/core/replay/recording';
import { beginRun, replay } from '../../../src/core/replay/replay';
import { Tile } from '../../../src/core/level/tiles';
import { Random } from '../../../src/core/rules/random';
import { RULES } from '../../../src/core/rules/rules';
import { seconds } from '../../../src/core/rules/units';
import { RULESET_1 } from '../../../src/core/rulesets/v1';
import { Jump, RUNNING } from '../../../src/core/sim/input';
import { checkProof } from '../../../src/core/prover/check-proof';
import type { Course, Spot } from '../../../src/core/sim/course';
import { delayPresses, PressPlayer, type Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { shifted } from '../../support/endless';

const MOST_ERROR = 10;
/** The errors begin within this many presses, or on every eighth seed within that many. */
const EARLY_START = 10;
const LATEST_START = 300;
const LATE_EVERY = 8;

/** Plays presses to the end, and keeps of them what a recorder would have seen. */
export function recordingOf(
  course: CourseId,
  planned: readonly Press[],
  rest: Partial<Recording> = {},
): Recording {
  const head = {
    rules: RULES.id,
    course,
    checkpoint: 0,
    turns: null,
    assists: NO_ASSISTS,
    ...rest,
  };
  const { tick: ticks } = beginRun(head).play(planned);
  const presses = planned
    .filter(([down]) => down < ticks)
    .map(([down, up]): Press => [down, Math.min(up, ticks)]);
  return { ...head, presses, ticks };
}

/**
 * A bot plays a seed's proof exactly up to a random press, and then moves every down and up by up
 * to 10 ticks. Like a person it goes by where it is, so it presses later once a hit has slowed it.
 */
export function sloppyRun(seed: number, assists = NO_ASSISTS, ruleset = RULESET_1) {
  const random = new Random(seed);
  const calm = random.between(0, seed % LATE_EVERY === 0 ? LATEST_START : EARLY_START);
  const line = provenLine(seed, { ruleset });
  let made = 0;
  const nextPress = () => shifted([line.next().value], made++ < calm ? 0 : MOST_ERROR, random)[0]!;

  const run = new Run(new EndlessCourse(seed, { ruleset }));
  const recorder = new InputRecorder(false);
  const { state } = run;
  let [down, up] = nextPress();
  let upTick = 0;
  let proofTick = 0;
  while (state.outcome === 'running') {
    const isDown = state.tick < upTick;
    let jump = isDown ? Jump.Held : Jump.Released;
    if (down <= Math.round(proofTick)) {
      // One thumb: a press that is due before the last is over only makes that one longer.
      if (!isDown || assists.autoHold) jump = Jump.Pressed;
      upTick = assists.autoHold ? Infinity : state.tick + up - down;
      [down, up] = nextPress();
    }
    const { distance } = state;
    recorder.record(state.tick, RUNNING[jump]);
    run.step(RUNNING[jump]);
    proofTick += state.invulnerableLeft > 0 ? (state.distance - distance) / run.world.speed : 1;
  }
  const recording: Recording = {
    rules: ruleset.rules.id,
    course: { kind: 'endless', seed, metres: null },
    checkpoint: 0,
    ...recorder.log(),
    ticks: state.tick,
    assists,
  };
  return { recording, death: state };
}

/** What is untrue of a piece of advice, when it is replayed from the start. */
export function faultsOf(
  recording: Recording,
  advice: Advice,
  death = replay(recording).state,
): string[] {
  const partTick = death.tick - advice.real.length + 1;
  const run = beginRun(recording);
  const { state } = run;
  const { hero } = state;
  const player = new PressPlayer(advice.presses);
  const path = [];
  let hitsBefore = 0;
  let landing = Infinity;
  let bounce = -1;
  run.world.listener = (event) => {
    if (event === 'spring' || event === 'stomp') bounce = state.tick;
  };
  for (;;) {
    if (state.tick === partTick) hitsBefore = state.hits;
    if (state.tick >= partTick && state.area === death.area) path.push({ x: hero.x, y: hero.y });
    const isDown = hero.grounded || hero.medium === Tile.Water || bounce === state.tick;
    const isPast = state.area === death.area ? hero.x > death.farthest : state.area === 0;
    if (state.tick > partTick && isDown && isPast) landing = Math.min(landing, state.tick);
    if (state.outcome !== 'running' || state.tick >= advice.untilTick) break;
    run.step(RUNNING[player.jumpAt(state.tick)]);
  }
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  return Object.entries({
    dies: state.outcome === 'dead',
    'takes a hit': state.hits > hitsBefore,
    'has no 2 s more': state.outcome !== 'finished' && state.tick < landing + seconds(2),
    'has presses out of order': advice.presses.some(
      ([down, up], index) => down >= up || down < (advice.presses[index - 1]?.[1] ?? 0),
    ),
    'draws another arc': !same(advice.better, path.slice(0, advice.better.length)),
    'has arcs that begin apart': !same(advice.real[0], advice.better[0]),
    'draws another death': !same(advice.real.at(-1), { x: death.hero.x, y: death.hero.y }),
  }).flatMap(([fault, isSo]) => (isSo ? [fault] : []));
}

/** Checks the rest of a proof, with every shift, on a fresh run from a spot of its line. */
export function isFairFrom(course: Course, proof: readonly Press[], from: Spot, finishX?: number) {
  const run = new Run(course, { scored: false });
  const player = new PressPlayer(proof);
  const { state } = run;
  while (state.outcome === 'running' && (state.area !== from.area || state.hero.x < from.x)) {
    run.step(RUNNING[player.jumpAt(state.tick)]);
  }
  const rest = delayPresses(
    proof.filter(([, up]) => up > state.tick),
    -state.tick,
  );
  const [main, ...others] = course.areas;
  const cutShort: Course = {
    rules: course.rules,
    targetScore: course.targetScore,
    areas: [{ ...main, finishX: finishX ?? main.finishX }, ...others],
    platformsAround: (area, x) => course.platformsAround(area, x),
  };
  return {
    isFair: checkProof({ course: cutShort, from }, rest),
    calm: rest[0]?.[0] ?? Infinity,
    room: run.world.current.plan.room,
  };
}
