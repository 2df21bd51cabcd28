// The entry of the part that is loaded late, wired to the browser.

import { PUBLIC_ADDRESS } from '../../core/replay/public-address';
import { createWebSharing } from '../host/web-sharing';
import { withTimeout } from '../host/timeout';
import type { Extras, ExtrasClient } from '../session/extras';
import type { Host } from '../session/host';
import { createWorkers } from '../workers/workers';
import { Concierge } from './concierge';

export function createExtras(client: ExtrasClient, { shareSheet }: Host): Extras {
  const sharing = createWebSharing(PUBLIC_ADDRESS);
  return new Concierge(client, {
    // The app's own origin leads nowhere, so without a public address it shares a code.
    sharing: shareSheet ? { ...sharing, ...shareSheet, address: PUBLIC_ADDRESS } : sharing,
    workers: createWorkers(),
    loadLibrary: async () => (await withTimeout(import('../editor'))).LevelLibrary,
    now: Date.now,
  });
}
