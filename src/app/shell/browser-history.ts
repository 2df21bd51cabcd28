// Makes the browser's Back do what a phone's Back does in the app, and a reload keep an opened link.
//
// The history gets an entry for each Back that leads to the title, made as its screen opens: a
// browser skips entries that were added without a gesture, as one added after a Back would be.

import { LEVEL_PREFIX, RUN_PREFIX } from '../../core/replay/link-prefix';
import type { Shell } from './shell';

interface Entry {
  /** How many entries of this page lie before it. */
  readonly depth: number;
  readonly link?: string;
}

function currentEntry(): Entry | null {
  return history.state as Entry | null;
}

/** Chat apps may have percent-encoded the "=", so only the word before it is looked for. */
function linkInAddress(): string | undefined {
  const { hash } = location;
  const isLink = [RUN_PREFIX, LEVEL_PREFIX].some((prefix) => hash.includes(prefix.slice(0, -1)));
  return isLink ? hash : undefined;
}

/** The link that the page was opened with, or had open when it was reloaded. */
export function linkToOpen(): string | undefined {
  return linkInAddress() ?? currentEntry()?.link;
}

/** @param ownsBack False in the app, which has its own Back, and in a frame of another site. */
export function followHistory(
  shell: Shell,
  openLink: (link: string) => void,
  ownsBack: boolean,
): void {
  let depth = currentEntry()?.depth ?? 0;
  let isUnwinding = false;
  /** Kept until its page has loaded, in case that takes a reload. */
  let opening = linkToOpen();

  function follow(): void {
    if (isUnwinding) return;
    const wanted = ownsBack ? shell.depth : 0;
    if (wanted === 0 && depth > 0 && !opening) {
      isUnwinding = true;
      return history.go(-depth);
    }
    const link = shell.link ?? opening;
    const address = link && link === linkInAddress() ? link : '';
    const url = location.pathname + location.search + address;
    history.replaceState({ depth, link } satisfies Entry, '', url);
    while (depth < wanted) history.pushState({ depth: ++depth, link } satisfies Entry, '', url);
  }

  addEventListener('popstate', () => {
    const entry = currentEntry();
    const isBack = entry !== null && entry.depth < depth && !isUnwinding;
    // An entry without a state is a new one: an address with another fragment was followed.
    const link = entry ? undefined : linkInAddress();
    depth = entry?.depth ?? (ownsBack ? depth + 1 : 0);
    isUnwinding = false;
    if (link) openLink(link);
    opening = link;
    if (isBack) shell.back();
    follow();
  });

  shell.onChange = () => {
    opening = undefined;
    follow();
  };
  follow();
}
