// Measures what the player did in a run, from its recording or as it is played.

import { medalsWon, stageOf } from '../courses/campaign';
import { dailyNight, medalsFor } from '../courses/daily-night';
import { InputPlayer, type Recording } from '../replay/recording';
import { beginRun } from '../replay/replay';
import { GRADES, type Grade } from '../rules/loop-rules';
import { seconds } from '../rules/units';
import { rulesetOf } from '../rulesets/look-up';
import type { RunEvent } from '../sim/events';
import type { Run } from '../sim/run';
import type { Tally } from '../sim/tally';
import type { Medal } from './save';

/** Totals over the run, and the longest or largest of each streak. */
export class Feats {
  isFinished = false;
  ticks = 0;
  metres = 0;
  /** More than `metres` only after a fling back. */
  furthest = 0;
  score = 0;
  fish = 0;
  grazes = 0;
  stomps = 0;
  hits = 0;
  keepsakes = 0;
  jumps = 0;
  airJumps = 0;
  /** Air jumps that a graze had given back. */
  earnedJumps = 0;
  /** These are 0 under rules that do not grade near misses. `edges` are those at a gap. */
  closers = 0;
  whiskers = 0;
  edges = 0;
  airJumpsBack = 0;
  zoomies = 0;
  smashes = 0;
  prizes = 0;
  nights = 0;
  /** The name of each that the hero left alive, as often as it did. */
  readonly setPieces: string[] = [];
  multiplier = 1;
  topMultiplierTicks = 0;
  /** Grazes with no hit between them, and no drop of the multiplier but the one after Zoomies. */
  chain = 0;
  /** Between leaving the ground and landing, with no hit. Only hazards count, and no edges. */
  flightFish = 0;
  flightGrazes = 0;
  unhurtMetres = 0;
  metresWithoutAirJump = 0;
  metresAfterWall = 0;
  metresAfterFall = 0;
  metresOnLastHeart = 0;
  /** The score when each whole second had passed, from the first. */
  readonly scores: number[] = [];
  /** Those that this run earns, if its course is a stage. */
  medals: readonly Medal[] = [];
  isDaily = false;
  /** How many the score wins, in a daily that has them. */
  dailyMedals = 0;
  /** Whether it went from the start of a stage to its finish. */
  isWholeStage = false;

  scoreWithin(time: number): number {
    return this.scores[time - 1] ?? this.score;
  }
}

/** @throws RangeError or LevelError when the recording's course or checkpoint does not exist. */
export function featsOf(recording: Recording): Feats {
  return watchThrough(recording, beginRun(recording)).measure();
}

/** For a run that has been played as far as its recording goes. Its player tells the watcher the rest. */
export function watchFrom(recording: Recording, run: Run): Watcher {
  if (recording.ticks === 0) return new Watcher(recording, run);
  const watcher = watchThrough(recording, beginRun(recording));
  watcher.run = run;
  return watcher;
}

function watchThrough(recording: Recording, run: Run): Watcher {
  const watcher = new Watcher(recording, run);
  const player = new InputPlayer(recording);
  const { state } = run;
  run.world.listener = (event) => watcher.hear(event);
  while (state.outcome === 'running' && state.tick < recording.ticks) {
    run.step(player.inputAt(state.tick));
    watcher.afterStep();
  }
  return watcher;
}

/** No figure that a mission measures ever falls, so one that is met half-way is met at the end. */
export class Watcher {
  private readonly feats = new Feats();
  /** The metre at which each last happened. */
  private readonly since = {
    hit: 0,
    airJump: 0,
    wall: Infinity,
    fall: Infinity,
    lastHeart: Infinity,
  };
  /** The tally's counts when the chain and the flight began. */
  private readonly before = { chain: 0, flightFish: 0, flightGrazes: 0 };
  /** As they were after the last step. */
  private metres = 0;
  private wasFlung = false;
  private multiplier = 1;
  private hasEarnedJump = false;
  private hasJumpedInFlight = false;
  private lastEdge: number;
  /** The one that the hero is in, and where the last one ended. */
  private setPiece: { readonly name: string; readonly right: number } | undefined;
  private passedUpTo = -Infinity;
  /** Those that were under way when the hero was last in the air. */
  private flownPasses: Tally['passes'] = [];

  constructor(
    private readonly recording: Recording,
    public run: Run,
  ) {
    this.lastEdge = this.tally.lastEdge;
  }

  /** The feats so far. It is the same object each time. */
  measure(): Feats {
    const { tick: ticks, metres, hits, outcome } = this.run.state;
    const { score, fish, grazes, stomps, keepsakes, zoomies, smashes, prizes, nights } = this.tally;
    const { closer: closers, whisker: whiskers } = this.tally.graded;
    const { rules, course, checkpoint, turns } = this.recording;
    const feats = Object.assign(
      this.feats,
      { ticks, metres, hits, score, fish, grazes, stomps, keepsakes },
      { closers, whiskers, zoomies, smashes, prizes, nights },
    );
    feats.isFinished = outcome === 'finished';
    feats.isDaily = course.kind === 'daily';
    const night = course.kind === 'daily' && dailyNight(course.day, rulesetOf(rules));
    if (night) feats.dailyMedals = medalsFor(night, score);
    if (course.kind === 'stage' && feats.isFinished && !turns) {
      feats.isWholeStage = checkpoint === 0;
      const stage = stageOf(course.number, { ruleset: rulesetOf(rules) });
      feats.medals = medalsWon(stage, this.run.state, checkpoint);
    }
    return feats;
  }

  afterStep(): void {
    const { feats, tally, since, before } = this;
    const { hero, metres, tick, hearts, fling } = this.run.state;
    const { rules } = this.run.course;
    this.lastEdge = tally.lastEdge;
    // Home gives a heart back.
    if (hearts > 1) since.lastHeart = Infinity;
    if (tally.multiplier < this.multiplier) before.chain = tally.grazes;
    this.multiplier = tally.multiplier;
    this.hasEarnedJump = hero.airJumpEarned;
    if (tally.multiplier === rules.score.topMultiplier) feats.topMultiplierTicks++;
    if (tick % seconds(1) === 0) feats.scores.push(tally.score);
    if (hero.grounded) before.flightFish = tally.fish;

    if (this.wasFlung) this.leaveOut(metres - this.metres);
    if (this.wasFlung && !fling) since.fall = Math.min(since.fall, metres);
    this.wasFlung = fling !== null;
    this.metres = metres;
    this.noteSetPiece();

    feats.furthest = Math.max(feats.furthest, metres);
    feats.multiplier = Math.max(feats.multiplier, tally.multiplier);
    feats.chain = rules.nearMiss
      ? tally.bestChain
      : Math.max(feats.chain, tally.grazes - before.chain);
    feats.flightFish = Math.max(feats.flightFish, tally.fish - before.flightFish);
    // The courses of graded rules have springs that carry an idle hero past several hazards.
    if (this.hasJumpedInFlight || !rules.nearMiss)
      feats.flightGrazes = Math.max(feats.flightGrazes, this.hazardsMissed - before.flightGrazes);
    feats.unhurtMetres = Math.max(feats.unhurtMetres, metres - since.hit);
    feats.metresWithoutAirJump = Math.max(feats.metresWithoutAirJump, metres - since.airJump);
    feats.metresAfterWall = Math.max(feats.metresAfterWall, metres - since.wall);
    feats.metresAfterFall = Math.max(feats.metresAfterFall, metres - since.fall);
    feats.metresOnLastHeart = Math.max(feats.metresOnLastHeart, metres - since.lastHeart);
    // A graze that is under way at a landing still belongs to the flight.
    if (!hero.grounded) this.flownPasses = tally.passes;
    const isUnderWay = tally.passes.some(({ id }) =>
      this.flownPasses.some((pass) => pass.id === id),
    );
    if (hero.grounded && tally.pendingHazards === 0 && !isUnderWay) this.beginFlight();
  }

  private get tally(): Tally {
    return this.run.state.tally as Tally;
  }

  /** A fling back may take the hero through one twice, which counts once. */
  private noteSetPiece(): void {
    const { current, state } = this.run.world;
    const { x } = state.hero;
    const { setPiece } = this;
    if (setPiece && state.hearts > 0 && (x >= setPiece.right || state.outcome === 'finished')) {
      this.feats.setPieces.push(setPiece.name);
      this.passedUpTo = setPiece.right;
      this.setPiece = undefined;
    }
    for (const { kind, text: name, left, right } of current.thingsNear(x)) {
      if (kind === 'setPiece' && x >= left && right > this.passedUpTo)
        this.setPiece ??= { name, right };
    }
  }

  private get hazardsMissed(): number {
    return this.tally.grazes - this.feats.edges;
  }

  /** The ground that a fling gains or loses was not run, so it is no part of any stretch. */
  private leaveOut(metres: number): void {
    const { since } = this;
    for (const name of Object.keys(since) as (keyof typeof since)[]) since[name] += metres;
  }

  hear(event: RunEvent): void {
    const { feats, since } = this;
    const { metres, lastHarm, hearts } = this.run.state;
    if (event === 'jump') {
      feats.jumps++;
      this.beginFlight();
      this.hasJumpedInFlight = true;
    } else if (event === 'airJump') {
      feats.airJumps++;
      this.hasJumpedInFlight = true;
      if (this.hasEarnedJump) feats.earnedJumps++;
      since.airJump = metres;
    } else if (event === 'hit') {
      since.hit = metres;
      if (lastHarm === 'wall') since.wall = Math.min(since.wall, metres);
      if (hearts === 1) since.lastHeart = metres;
      this.beginFlight();
    } else if (event === 'swim') {
      this.beginFlight();
    } else if (event === 'airJumpBack') {
      feats.airJumpsBack++;
    } else if (GRADES.includes(event as Grade) && this.tally.lastEdge !== this.lastEdge) {
      feats.edges++;
      this.lastEdge = this.tally.lastEdge;
    }
  }

  private beginFlight(): void {
    const { before, tally } = this;
    before.flightFish = tally.fish;
    before.flightGrazes = this.hazardsMissed;
    this.hasJumpedInFlight = false;
  }
}
