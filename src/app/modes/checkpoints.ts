// Going on from a level's checkpoint, in any mode.

import { LevelCourse } from '../../core/courses/level-course';
import { checkpointOf } from '../../core/replay/replay';
import type { Choice, EndedRun, Mode, ResultDetails } from '../play/mode';
import { choiceOf, restart } from './offers';

/** Only this run begins there: "again" stays what it was. Checkpoint 0 is the start. */
export function fromCheckpoint(mode: Mode, checkpoint: number): Mode {
  if (checkpoint === 0) return mode;
  return {
    ...mode,
    setUp(save) {
      const { id, course, steering } = mode.setUp(save);
      return { id, course, steering, checkpoint, from: checkpointOf(course, checkpoint) };
    },
  };
}

/** After a death past a checkpoint. */
export function toCheckpoint(ended: EndedRun): Choice | undefined {
  const { course, state } = ended.run;
  if (state.outcome !== 'dead' || !(course instanceof LevelCourse)) return undefined;
  const passed = course.checkpoints.findIndex(
    ({ area, x }) => area === state.checkpoint?.area && x === state.checkpoint.x,
  );
  if (passed < 0) return undefined;
  return choiceOf(ended, 'Checkpoint', fromCheckpoint(ended.mode, passed + 1));
}

/** The one touch goes on from the checkpoint, if there is one, and Restart from the start. */
export function checkpointOffers(ended: EndedRun): Pick<ResultDetails, 'primary' | 'choices'> {
  const primary = toCheckpoint(ended);
  return primary ? { primary, choices: [restart(ended)] } : {};
}
