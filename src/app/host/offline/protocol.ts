// What the build, the page and the service worker agree on.

export const PAGE_FILE = 'index.html';
export const WORKER_FILE = 'service-worker.js';
/** The name of the page's `<meta>` that holds its build's id. Only a production build has one. */
export const BUILD_META = 'whisker-build';

export interface Build {
  readonly id: string;
  /** Every file but the page, by name, with its hash as `integrity` takes it. */
  readonly files: Readonly<Record<string, string>>;
}

/** From a page, whenever it is at the title. */
export interface AtTitle {
  readonly buildId: string;
}

/**
 * From a worker. A roll call comes with a port, for an `AtTitle` or, from any other screen, null.
 * 'outdated' says that reloading would give the page another build.
 */
export type WorkerMessage = 'roll-call' | 'outdated';
