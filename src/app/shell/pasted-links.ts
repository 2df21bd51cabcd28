// A message that is pasted onto any screen opens its link. A field keeps what is pasted into it.

import { LEVEL_PREFIX, RUN_PREFIX } from '../../core/replay/link-prefix';

/** Chat apps may have percent-encoded the "=". */
const LINK = new RegExp(`${RUN_PREFIX}|${LEVEL_PREFIX}`.replace(/=/g, '[=%]'), 'i');

export function listenForPastedLinks(openLink: (link: string) => void): void {
  addEventListener('paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text') ?? '';
    if (!document.activeElement?.matches(':read-write') && LINK.test(text)) openLink(text);
  });
}
