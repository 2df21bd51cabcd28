// Reads a link and plays its run. A refusal is an answer, since no error class crosses threads.

import { LinkError } from '../../core/replay/link-error';
import { readShared, type Shared } from '../../core/replay/shared';

export type OpenedLink = Shared | { readonly refusal: string };

export function openLink(pasted: string): OpenedLink {
  try {
    return readShared(pasted);
  } catch (error) {
    if (error instanceof LinkError) return { refusal: error.message };
    throw error;
  }
}
