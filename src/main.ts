// Wires the game together in a page.

import { createSound } from './app/audio';
import { loadAtlas } from './app/host/load-assets';
import { isNativeApp } from './app/host/native-app';
import { createWebHost } from './app/host/web-host';
import { listenToGamepads } from './app/input/gamepad';
import { listenToKeys } from './app/input/keyboard';
import { listenToPointers } from './app/input/pointer';
import { withTimeout } from './app/host/timeout';
import { offerDebugState } from './app/session/debug-state';
import { isFlagOn, modeFrom } from './app/session/page-parameters';
import { Session } from './app/session/session';
import { createDisplay } from './app/ui';
import { Atlas } from './app/view/atlas';
import { StageScene } from './app/view/stage-scene';
import { LEVEL_PREFIX, RUN_PREFIX } from './core/replay/link-prefix';
import { canvas, prelude, surface } from './prelude';

/** Chat apps may have percent-encoded the "=", so only the word before it is looked for. */
function sharedLink(): string | null {
  const { hash } = location;
  const isLink = [RUN_PREFIX, LEVEL_PREFIX].some((prefix) => hash.includes(prefix.slice(0, -1)));
  return isLink ? hash : null;
}

async function main(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  const debug = isFlagOn(parameters, 'debug');
  let host = createWebHost();
  const sound = createSound();

  // The menus come before the session, to show the loading.
  let actions: Session | undefined = undefined;
  const display = createDisplay(document.getElementById('ui') as HTMLElement, () => actions);
  const pollGamepads = listenToGamepads(
    () => actions,
    (move) => display.navigate(move),
  );
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    pollGamepads();
    actions?.frame(now);
  });

  if (isNativeApp()) {
    const { createNativeHost } = await import('./app/host/native/native-host');
    host = await createNativeHost(host, display, () => actions);
  }

  const [image, mode] = await Promise.all([
    loadAtlas(display),
    modeFrom(
      parameters,
      () => host.randomSeed(),
      (text) => display.notify(text),
    ),
  ]);

  const scene = new StageScene(canvas, new Atlas(image), debug);
  prelude.handOver(scene);
  canvas.addEventListener('contextrestored', () => scene.repaint());
  document.addEventListener('visibilitychange', () => document.hidden || scene.repaint());

  const session = new Session(mode, host, scene, display, sound, async (client) =>
    (await withTimeout(import('./app/extras'))).createExtras(client, host),
  );
  actions = session;
  session.begin(sharedLink());
  window.addEventListener('hashchange', () => {
    const link = sharedLink();
    if (link) session.openLink(link);
  });
  listenToPointers(surface, session);
  listenToKeys(session);
  // Once the first picture is on the screen, and before there is a run to jolt.
  requestAnimationFrame(() => setTimeout(() => sound.warmUp()));
  if (debug) offerDebugState(window, session, () => scene.describe());
}

void main();
