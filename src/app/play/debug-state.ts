// `window.whisker.state`, offered under ?debug: a fresh, frozen copy each time that it is read.

import { PIXEL } from '../../core/rules/units';
import type { Session } from './session';

/** Positions are in logical pixels, with y growing downward. */
export function offerDebugState(
  target: object,
  session: Session,
  describeView: () => object,
): void {
  const read = (): object => {
    const { tick, metres, score, hearts, hits, area, tally, hero } = session.current.run.state;
    const { state, airJumps, facing } = hero;
    const { mode, setup, race } = session.current;
    const { id } = setup;
    const ghost = (race?.present ?? setup.ghost?.run.state)?.hero;
    return Object.freeze({
      screen: session.shell.top.name,
      tick,
      metres,
      score,
      hearts,
      hits,
      area,
      multiplier: tally?.multiplier,
      course: id.kind,
      seed: id.kind === 'endless' ? id.seed : null,
      day: id.kind === 'daily' ? id.day : null,
      purpose: mode.purpose,
      ghost: ghost ? Object.freeze({ x: ghost.x / PIXEL, y: ghost.y / PIXEL }) : null,
      district: session.current.feedback.district,
      hero: Object.freeze({ state, airJumps, facing, x: hero.x / PIXEL, y: hero.y / PIXEL }),
      view: Object.freeze(describeView()),
    });
  };
  /** The run's whole state, to compare one engine's with another's. */
  const dump = (): string => JSON.stringify(session.current.run.state);
  const whisker = Object.freeze(
    Object.defineProperty({ dump }, 'state', { get: read, enumerable: true }),
  );
  Object.defineProperty(target, 'whisker', { value: whisker, enumerable: true });
}
