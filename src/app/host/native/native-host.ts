// The host inside the Android and iOS apps. A browser never loads it.

import type { ImpactStyle } from '@capacitor/haptics';
import type { ShareOptions } from '@capacitor/share';
import type { Host } from '../host';
import { App, Capacitor, Haptics, Share, SystemBars } from './plugins';
import { PreferencesStorage } from './preferences-storage';

/** On iOS, a vibration at least this long is a heavy tap, and a shorter one a light tap. */
const HEAVY_MS = 50;
/** How Share rejects, on both systems, when the sheet is closed or is already open. */
const HARMLESS = /canceled|in progress/;
const NOT_SHARED = 'The share sheet could not send that.';

/** For what a phone may lack, and the game can do without. */
const ignore = (): void => undefined;

export interface AppListener {
  notify(text: string): void;
  /** Android's Back was pressed. Gives false if there was nowhere left to go. */
  back(): boolean;
}

export async function createNativeHost(
  webHost: Host,
  app: AppListener,
  publicAddress: string,
): Promise<Host> {
  const storage = await PreferencesStorage.open((text) => app.notify(text));

  void App.addListener('backButton', () => {
    if (!app.back()) App.minimizeApp().catch(ignore);
  });
  onLeaving(() => void storage.flush());
  onReturning(() => {
    void storage.flush();
    // The config hides them at the start, but another app or the share sheet brings them back.
    SystemBars.hide().catch(ignore);
  });

  function share(options: ShareOptions): void {
    Share.share(options).catch(({ message }: Error) => {
      if (!HARMLESS.test(message)) app.notify(NOT_SHARED);
    });
  }

  return {
    ...webHost,
    storage,
    vibrate: (milliseconds) => void vibrate(milliseconds).catch(ignore),
    onInterruption(listener) {
      webHost.onInterruption(listener);
      onLeaving(listener);
    },
    sharing: {
      ...webHost.sharing,
      // The app's own origin leads nowhere, so without a public address it shares a code.
      address: publicAddress,
      // Android refuses a `url` that is not one, such as a code.
      send: (link) => share(/^https?:/.test(link) ? { url: link } : { text: link }),
      // A WebView downloads nothing. The Journal takes this text back as it does a code.
      download: (title, text) => share({ title, text }),
    },
  };
}

function vibrate(duration: number): Promise<void> {
  if (Capacitor.getPlatform() !== 'ios') return Haptics.vibrate({ duration });
  // There `vibrate` starts an engine for each call, and on older phones is one long buzz.
  return Haptics.impact({ style: (duration < HEAVY_MS ? 'LIGHT' : 'HEAVY') as ImpactStyle });
}

/** Under a dialog Android sends only `pause`; under Control Centre iOS sends only the other. */
function onLeaving(listener: () => void): void {
  void App.addListener('pause', listener);
  void App.addListener('appStateChange', ({ isActive }) => isActive || listener());
}

function onReturning(listener: () => void): void {
  void App.addListener('resume', listener);
  void App.addListener('appStateChange', ({ isActive }) => isActive && listener());
}
