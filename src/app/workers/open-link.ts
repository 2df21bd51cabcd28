// Reads a link and plays its run. A refusal is an answer, since no error class crosses threads.

import { LinkError } from '../../core/replay/link-error';
import { readShared, type SharedLevel, type SharedRun } from '../../core/replay/shared';
import { storyOf, type Story } from '../../core/replay/story';

export type ToldRun = SharedRun & Story;

export type OpenedLink =
  | { readonly level: SharedLevel; readonly run: ToldRun | null }
  | { readonly level: null; readonly run: ToldRun }
  | { readonly refusal: string };

function told(run: SharedRun): ToldRun {
  return { ...run, ...storyOf(run.recording) };
}

export function openLink(pasted: string): OpenedLink {
  try {
    const { level, run } = readShared(pasted);
    return level ? { level, run: run && told(run) } : { level, run: told(run) };
  } catch (error) {
    if (error instanceof LinkError) return { refusal: error.message };
    throw error;
  }
}
