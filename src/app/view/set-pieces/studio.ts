// Fetches and paints the art of the set pieces that are coming, and lets go of the rest.

import type { SetPiece } from '../../../core/content/set-pieces';
import type { Painting, SetPieceArt } from './art';

const MODULES: Record<SetPiece, () => Promise<{ paint: () => Painting }>> = {
  'clock-tower': () => import('./clock-tower/clock-tower'),
  crane: () => import('./crane/crane'),
  airship: () => import('./airship/airship'),
  chase: () => import('./chase/chase'),
  restaurant: () => import('./restaurant/restaurant'),
  demolition: () => import('./demolition/demolition'),
};

/** For a run that begins close to one. A long frame is then better than a late picture. */
const HURRIED_STEPS = 24;

interface Work {
  painting?: Painting;
  art?: SetPieceArt;
}

export class Studio {
  private readonly works = new Map<SetPiece, Work>();

  artOf(name: SetPiece): SetPieceArt | undefined {
    return this.works.get(name)?.art;
  }

  /**
   * Call it on each frame. One whose art fails to come is played plain, and tried again next time.
   * @param wanted Whether each is about to be seen.
   */
  prepare(wanted: ReadonlyMap<SetPiece, boolean>): void {
    const { works } = this;
    for (const name of works.keys()) if (!wanted.has(name)) works.delete(name);
    for (const [name, isUrgent] of wanted) {
      const work = works.get(name) ?? this.begin(name);
      for (let steps = isUrgent ? HURRIED_STEPS : 1; steps > 0 && !work.art; steps--) {
        const step = work.painting?.next();
        if (step?.done) work.art = step.value;
      }
    }
  }

  /** The browser has thrown the pictures away. */
  forget(): void {
    this.works.clear();
  }

  private begin(name: SetPiece): Work {
    const work: Work = {};
    this.works.set(name, work);
    MODULES[name]().then(
      ({ paint }) => (work.painting = paint()),
      () => undefined,
    );
    return work;
  }
}
