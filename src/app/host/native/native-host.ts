// The host inside the Android and iOS apps. A browser never loads it.

import type { ImpactStyle } from '@capacitor/haptics';
import type { ShareOptions } from '@capacitor/share';
import type { Host } from '../host';
import { toShare } from '../sharing';
import { App, Capacitor, Haptics, Share, SystemBars } from './plugins';
import { PreferencesStorage } from './preferences-storage';

/** On iOS, a vibration at least this long is a heavy tap, and a shorter one a light tap. */
const HEAVY_MS = 50;
/** How Share rejects, on both systems, when the player closes the sheet. */
const CANCELLED = 'Share canceled';
const COPIED_INSTEAD = 'That could not be sent, so it was copied. Paste it somewhere safe.';
const NOT_SENT = 'That could be neither sent nor copied. Restart the game, and try again.';

/** For what a phone may lack, and the game can do without. */
const ignore = (): void => undefined;

export interface AppListener {
  notify(text: string): void;
  /** Android's Back was pressed. Gives false if there was nowhere left to go. */
  back(): boolean;
  /** The link that launched the app is told before the host is ready, and perhaps twice. */
  openLink(link: string): void;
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

  // Without a fragment it is only the game's address, and there is nothing to open.
  function open({ url = '' } = {}): void {
    if (/#.|%23/.test(url)) app.openLink(url);
  }
  // The listener first: it is sent the launch's link too, which then comes before the answer.
  void App.addListener('appUrlOpen', open);
  open((await App.getLaunchUrl()) ?? {});

  async function download(title: string, text: string): Promise<void> {
    if (await share({ title, text })) return;
    app.notify((await webHost.sharing.copy(text)) ? COPIED_INSTEAD : NOT_SENT);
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
      send: (link) => share(toShare(link)),
      // A WebView downloads nothing. The Journal takes this text back as it does a code.
      download: (title, text) => void download(title, text),
    },
  };
}

function share(options: ShareOptions): Promise<boolean> {
  return Share.share(options).then(
    () => true,
    ({ message }: Error) => message === CANCELLED,
  );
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
