// Fetches the districts' themes and sprites, which the first run's start does not need.

import type { District } from '../../../core/level/districts';
import { withTimeout } from '../../host/timeout';
import type { Atlas } from '../atlas';
import { loadTheme } from './themes';

/** After a failure, a page is not asked for again until this has passed. */
export const RETRY_MS = 5000;

export class DistrictLoader {
  private readonly attempts = new Map<District, Promise<void>>();

  /** @param fetchPage Gives null if it fails. */
  constructor(
    private readonly atlas: Atlas,
    private readonly fetchPage: (district: District) => Promise<HTMLImageElement | null>,
    private readonly onArrival: () => void,
  ) {}

  /** Resolves when the page has come or failed. It is cheap enough to call on every frame. */
  load(district: District): Promise<void> {
    let attempt = this.attempts.get(district);
    if (!attempt) this.attempts.set(district, (attempt = this.attempt(district)));
    return attempt;
  }

  private async attempt(district: District): Promise<void> {
    // The page is held back until the theme is here too, since it is what marks the arrival.
    const [page] = await Promise.all([
      this.atlas.pages[district] ?? this.fetchPage(district),
      withTimeout(loadTheme(district)),
    ]).catch(() => []);
    if (page) {
      this.atlas.pages[district] = page;
      this.onArrival();
    } else {
      setTimeout(() => this.attempts.delete(district), RETRY_MS);
    }
  }
}
