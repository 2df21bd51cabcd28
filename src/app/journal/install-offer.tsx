// Suggests installing the game to a player who has it in a browser's tab.

import type { VNode } from 'preact';
import { isNativeApp } from '../host/native-app';

export function InstallOffer(): VNode | null {
  if (isNativeApp() || !matchMedia('(display-mode: browser)').matches) return null;
  return (
    <p class="muted">
      A browser may clear it after a week away. To keep it, choose Install or Add to Home Screen in
      the browser's menu, and import it there if it is missing.
    </p>
  );
}
