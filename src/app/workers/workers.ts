// All that is too slow for the page's own thread, or that a stranger could make so.

import type { Advice } from '../../core/coach/advise';
import type { Recording } from '../../core/replay/recording';
import type { OpenedFile, LevelFile } from './open-file';
import type { OpenedLink } from './open-link';
import type { Review, Submission } from './review';
import { askerOf, remembering, type Ask } from './ask';

export interface Workers {
  readonly coach: Ask<Recording, Advice | null>;
  readonly openLink: Ask<string, OpenedLink>;
  readonly review: Ask<Submission, Review>;
  readonly openFile: Ask<LevelFile, OpenedFile>;
}

/** Each has a thread of its own, so that cancelling one leaves the others be. */
export function createWorkers(): Workers {
  // Parcel finds a worker only where its address and options are written out.
  const game = (): Worker =>
    new Worker(new URL('./game.worker.ts', import.meta.url), { type: 'module' });
  const files = (): Worker =>
    new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' });
  return {
    coach: askerOf('coach', game),
    openLink: askerOf('openLink', game),
    review: remembering(askerOf('review', game)),
    openFile: askerOf('openFile', files),
  };
}
