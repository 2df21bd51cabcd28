// Names each mission at the moment that it is done. It only tells: crediting replays the run, with
// the same watcher and the same missions. Loaded late.

import { watchFrom, type Watcher } from '../../core/progress/feats';
import { activeMissions, countsForMissions, type Mission } from '../../core/progress/missions';
import type { Save } from '../../core/progress/save';
import type { Recording } from '../../core/replay/recording';
import { ms } from '../../core/rules/units';
import { rulesetOf } from '../../core/rulesets/look-up';
import type { RunEvent } from '../../core/sim/events';
import type { Run } from '../../core/sim/run';
import type { Game } from './mode';

const CHECK_EVERY_TICKS = ms(100);
const SHOWN_TICKS = ms(3000);

export class MissionCaller {
  private readonly watcher: Watcher | undefined;
  private readonly named = new Set<string>();
  /** Another run may be credited meanwhile, which changes those on offer. */
  private offer: { readonly from: Save; readonly missions: readonly Mission[] } | undefined;
  private shownUntil = 0;

  /** @param soFar The run's recording up to now. */
  constructor(
    private readonly soFar: Recording,
    private readonly run: Run,
    private readonly game: Pick<Game, 'profile' | 'outputs'>,
  ) {
    if (countsForMissions(soFar)) this.watcher = watchFrom(soFar, run);
  }

  hear(event: RunEvent): void {
    this.watcher?.hear(event);
  }

  /** Call it after each step. Missions that are done together are named one after another. */
  watch(): void {
    const { watcher, named } = this;
    const { tick } = this.run.state;
    watcher?.afterStep();
    if (!watcher || tick % CHECK_EVERY_TICKS !== 0 || tick < this.shownUntil) return;

    const feats = watcher.measure();
    const done = this.onOffer().find(
      ({ id, measure, goal }) => !named.has(id) && measure(feats) >= goal,
    );
    const { display, sound } = this.game.outputs;
    display.showDone(done ? `Done: ${done.text}` : null);
    if (!done) return;
    named.add(done.id);
    this.shownUntil = tick + SHOWN_TICKS;
    sound.play('keepsake');
  }

  private onOffer(): readonly Mission[] {
    const { save } = this.game.profile;
    if (this.offer?.from !== save) {
      const missions = activeMissions(save, { ruleset: rulesetOf(this.soFar.rules) });
      this.offer = { from: save, missions };
    }
    return this.offer.missions;
  }
}
