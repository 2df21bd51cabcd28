// Hands links and files to the browser.

import { toShare, type Sharing } from './sharing';

/** Long enough for the browser to have begun the download. */
const DOWNLOAD_URL_MS = 10_000;

function send(link: string): Promise<boolean> {
  return navigator.share(toShare(link)).then(
    () => true,
    // Chromium also calls its own faults aborts, with the message "Share failed".
    ({ name, message }: Error) => name === 'AbortError' && !message.includes('failed'),
  );
}

export function createWebSharing(publicAddress: string): Sharing {
  // A frame's address is not where players find the game, and often lasts for only one upload.
  const pageAddress = top === window ? location.href.replace(/[?#].*/, '') : '';
  return {
    address: publicAddress || pageAddress,
    send: 'share' in navigator ? send : null,
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        // There is no clipboard over plain http, and the player may have refused it.
        return false;
      }
    },
    download(name, text) {
      const anchor = document.createElement('a');
      // Some browsers add the usual ending of any more exact type to the name.
      anchor.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
      anchor.download = name;
      anchor.click();
      setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_URL_MS);
    },
  };
}
