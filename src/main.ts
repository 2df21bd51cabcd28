// Wires the game together in a page.

import { createSound } from './app/audio';
import { isNativeApp } from './app/host/native-app';
import { createWebHost } from './app/host/web-host';
import { listenToGamepads } from './app/input/gamepad';
import { listenToKeys } from './app/input/keyboard';
import { listenToPointers } from './app/input/pointer';
import { homeModeFrom, isFlagOn } from './app/page-parameters';
import { offerDebugState } from './app/play/debug-state';
import { Session } from './app/play/session';
import { routesFor } from './app/routes';
import { followHistory, linkToOpen } from './app/shell/browser-history';
import { guardPage } from './app/shell/input-guard';
import { loadAtlas } from './app/shell/loading';
import { Shell } from './app/shell/shell';
import { createDisplay } from './app/ui/display';
import { Atlas } from './app/view/atlas';
import { StageScene } from './app/view/stage-scene';
import { createWorkers } from './app/workers/workers';
import { PUBLIC_ADDRESS } from './core/replay/public-address';
import { canvas, prelude, surface } from './prelude';

async function main(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  const debug = isFlagOn(parameters, 'debug');
  let host = createWebHost(PUBLIC_ADDRESS);
  const sound = createSound();

  // The menus come before the session, to show the loading.
  let session: Session | undefined = undefined;
  const display = createDisplay(document.getElementById('ui') as HTMLElement, {
    pause: () => session?.pause(),
    menuUsed: () => sound.play('menu'),
  });
  const shell = new Shell(display, host);
  const notify = (text: string): void => shell.notify(text);
  guardPage(shell.guard);
  const pollGamepads = listenToGamepads(
    () => session,
    (move) => display.navigate(move),
    (button) => shell.guard.admits(button),
  );
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    pollGamepads();
    session?.frame(now);
  });

  if (isNativeApp()) {
    const { createNativeHost } = await import('./app/host/native/native-host');
    host = await createNativeHost(host, { notify, back: shell.back }, PUBLIC_ADDRESS);
  }
  const [image, homeMode] = await Promise.all([
    loadAtlas(shell),
    homeModeFrom(parameters, () => host.randomSeed(), notify),
  ]);

  const scene = new StageScene(canvas, new Atlas(image), debug);
  prelude.handOver(scene);
  canvas.addEventListener('contextrestored', () => scene.repaint());
  document.addEventListener('visibilitychange', () => document.hidden || scene.repaint());

  const devices = { shell, host, workers: createWorkers(), scene, display, sound };
  const game = (session = new Session(devices, routesFor(homeMode)));
  game.begin(linkToOpen());
  followHistory(shell, (link) => game.openLink(link), !isNativeApp() && top === window);
  listenToPointers(surface, game);
  listenToKeys(game);
  // Once the first picture is on the screen, and before there is a run to jolt.
  requestAnimationFrame(() => setTimeout(() => sound.warmUp()));
  if (debug) offerDebugState(window, game, () => scene.describe());
}

void main();
