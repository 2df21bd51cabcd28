// Wires the game together in a page.

import { createSound } from './app/audio';
import { limitIdleFrames } from './app/host/frame-rate';
import { isNativeApp } from './app/host/native-app';
import { watchStrain } from './app/host/strain';
import { createWebHost } from './app/host/web-host';
import { listenToGamepads } from './app/input/gamepad';
import { watchPresses } from './app/input/in-use';
import { listenToKeys } from './app/input/keyboard';
import { listenToPointers } from './app/input/pointer';
import { homeModeFrom, isFlagOn } from './app/page-parameters';
import { offerDebugState } from './app/play/debug-state';
import { Session } from './app/play/session';
import { routesFor } from './app/routes';
import { followHistory, linkToOpen } from './app/shell/browser-history';
import { guardPage } from './app/shell/input-guard';
import { loadAtlas } from './app/shell/loading';
import { listenForPastedLinks } from './app/shell/pasted-links';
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
    isJumpKey: (code) => session?.keys.jump.includes(code) ?? false,
  });
  const shell = new Shell(display, host);
  const notify = (text: string): void => shell.notify(text);
  const inUse = watchPresses();
  guardPage(shell.guard);
  const pollGamepads = listenToGamepads(
    {
      game: () => session,
      navigate: (move) => display.navigate(move),
      admits: (button) => shell.guard.admits(button),
    },
    inUse,
  );
  const isFrameDue = limitIdleFrames();
  const gaugeFrame = watchStrain((isStrained) => session?.outputs.scene.thinScenery(isStrained));
  let guide: Promise<void> | undefined;
  const loadGuide = (game: Session): Promise<void> =>
    import('./app/modes/roam/steering-guide').then(
      ({ guideSteering }) => guideSteering(surface, display, game, inUse),
      () => notify('Move with the keys, a gamepad, or by dragging on the left.'),
    );
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    gaugeFrame();
    pollGamepads();
    if (isFrameDue(now, shell.top)) session?.frame(now);
    if (session?.isSteering) guide ??= loadGuide(session);
  });

  let launchLink: string | undefined;
  const openLink = (link: string): unknown =>
    session ? session.openLink(link) : (launchLink = link);
  if (isNativeApp()) {
    const { createNativeHost } = await import('./app/host/native/native-host');
    host = await createNativeHost(host, { notify, back: shell.back, openLink }, PUBLIC_ADDRESS);
  }
  const [image, homeMode] = await Promise.all([
    loadAtlas(shell),
    homeModeFrom(parameters, () => host.randomSeed(), notify),
  ]);

  const hasOutlines = debug && parameters.get('debug') !== 'state';
  const scene = new StageScene(canvas, new Atlas(image), hasOutlines);
  prelude.handOver(scene);
  canvas.addEventListener('contextrestored', () => scene.repaint());
  document.addEventListener('visibilitychange', () => document.hidden || scene.repaint());

  const devices = { shell, host, workers: createWorkers(), scene, display, sound };
  const game = (session = new Session(devices, routesFor(homeMode)));
  game.begin(launchLink ?? linkToOpen());
  followHistory(shell, openLink, !isNativeApp() && top === window);
  listenForPastedLinks(openLink);
  listenToPointers(surface, game, inUse);
  listenToKeys(game);
  // Once the first picture is on the screen, and before there is a run to jolt.
  requestAnimationFrame(() => setTimeout(() => sound.warmUp()));
  if (debug) offerDebugState(window, game, () => scene.describe());
}

void main();
