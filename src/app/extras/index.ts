// The entry of the part that is loaded late, wired to the browser.

import { PUBLIC_ADDRESS } from '../../core/replay/public-address';
import { askCoach } from '../coach/ask-coach';
import { createWebSharing } from '../host/sharing';
import type { Extras, ExtrasClient } from '../session/extras';
import { Concierge } from './concierge';

export function createExtras(client: ExtrasClient): Extras {
  return new Concierge(client, {
    sharing: createWebSharing(PUBLIC_ADDRESS),
    askCoach,
    now: Date.now,
  });
}
