// Hands links and files to the browser.

import type { Sharing } from './sharing';

/** Long enough for the browser to have begun the download. */
const DOWNLOAD_URL_MS = 10_000;

export function createWebSharing(publicAddress: string): Sharing {
  const pageAddress = (): string => location.href.replace(/[?#].*/, '');
  return {
    address: publicAddress || pageAddress(),
    // It rejects when the player closes the sheet, which is no fault.
    send:
      'share' in navigator ? (url) => void navigator.share({ url }).catch(() => undefined) : null,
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
