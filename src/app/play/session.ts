// Takes the player from the title through a run and its pauses to the results, and on to the next.

import type { Save } from '../../core/progress/save';
import type { KeyBindings } from '../../core/progress/settings';
import { MS_PER_TICK } from '../../core/rules/units';
import type { Steer } from '../../core/sim/input';
import type { Sound } from '../audio/sound';
import type { Host } from '../host/host';
import type { Commands, Finger } from '../input/commands';
import { Controls } from '../input/controls';
import { Profile } from '../profile/profile';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Display } from '../ui/display';
import type { Scene } from '../view/scene';
import type { Workers } from '../workers/workers';
import { applySettings } from './apply-settings';
import type { Outputs } from './feedback';
import type { Game, Mode, PageName } from './mode';
import { Play } from './play';
import { resultsScreen } from './results-screen';
import { RunKeeper } from './run-keeper';
import { countdownScreen, pauseScreen, playScreen, type RunActions } from './run-screens';

/** After a stall the game goes on from where it was, instead of leaping ahead. */
const LONGEST_FRAME_MS = 100;

export interface Devices {
  readonly shell: Shell;
  readonly host: Host;
  readonly workers: Workers;
  readonly scene: Scene;
  readonly display: Display;
  readonly sound: Sound;
}

/** What the session knows of the modes and pages, all of which depend on it. */
export interface Routes {
  homeMode(save: Save): Mode;
  title(session: Session): Screen;
  open(game: Game, page: PageName, text?: string): void;
}

export class Session implements Game, RunActions, Commands {
  readonly shell: Shell;
  readonly host: Host;
  readonly workers: Workers;
  readonly profile: Profile;
  readonly outputs: Outputs;
  current: Play;

  private readonly keeper: RunKeeper;
  /** They outlast a run, as a held key does. */
  private readonly controls = new Controls();
  private lastFrameMs = Infinity;

  constructor(
    { shell, host, workers, scene, display, sound }: Devices,
    private readonly routes: Routes,
  ) {
    this.shell = shell;
    this.host = host;
    this.workers = workers;
    this.profile = new Profile(host, (text) => shell.notify(text));
    const vibrate = (milliseconds: number): void => {
      if (this.profile.save.settings.haptics && !this.current.isAutomatic)
        host.vibrate(milliseconds);
    };
    this.outputs = { scene, display, sound, vibrate };
    this.keeper = new RunKeeper(this);
    this.current = this.newPlay(this.homeMode());

    const apply = (): void => applySettings(this.profile.save, host, this.outputs);
    apply();
    host.onMotionPreferenceChange(apply);
    this.profile.observe(apply);
    this.profile.observe(shell.redraw);
    host.onInterruption(() => this.interrupt());
  }

  get keys(): KeyBindings {
    return this.profile.save.settings.keys;
  }

  get isPlaying(): boolean {
    return this.shell.top.isPlaying ?? false;
  }

  get isSteering(): boolean {
    return this.isPlaying && this.current.run.world.steering;
  }

  get direction(): Steer {
    return this.controls.direction;
  }

  /** @param link A shared link to open. A run that the game was closed in then goes on waiting. */
  begin(link?: string): void {
    if (this.current.isAutomatic) this.setOff();
    else this.shell.reset(this.routes.title(this));
    this.keeper.creditLeftovers();
    if (link !== undefined) this.openLink(link);
    else if (this.current.isOwn && this.profile.save.interrupted) this.open('resume');
  }

  /** Call it on every animation frame. Under a pause or a page it draws nothing. */
  frame(nowMs: number): void {
    const elapsedMs = Math.max(0, Math.min(nowMs - this.lastFrameMs, LONGEST_FRAME_MS));
    this.lastFrameMs = nowMs;
    this.shell.top.frame?.(elapsedMs / MS_PER_TICK);
  }

  jumpDown(finger: Finger): void {
    this.shell.top.press?.(finger);
  }

  jumpUp(finger: Finger): void {
    this.controls.release(finger);
  }

  steer(finger: Finger, direction: Steer): void {
    this.controls.steer(finger, direction);
  }

  escape(): void {
    this.shell.escape();
  }

  interrupt(): void {
    if (this.current.isAutomatic) return;
    this.pause();
    this.controls.stopSteering();
  }

  homeMode(): Mode {
    return this.routes.homeMode(this.profile.save);
  }

  open(page: PageName, text?: string): void {
    this.routes.open(this, page, text);
  }

  openLink(link: string): void {
    this.pause();
    this.shell.closePages();
    this.open('link', link);
  }

  start(mode: Mode, how: 'now' | 'countdown' | 'paused' = 'now'): void {
    this.replacePlay(mode);
    if (how === 'now') return this.setOff();
    this.keeper.prepare(this.current);
    this.current.idle(0);
    if (how === 'paused') this.shell.reset(pauseScreen(this, this.current));
    else this.resume();
  }

  /** Starts the run that is already in view. */
  setOff(): void {
    const { headline } = this.current.setup;
    this.outputs.sound.play('start');
    this.goOn();
    if (headline) this.outputs.display.announce(headline);
  }

  goOn(): void {
    const { current } = this;
    current.goOn(this.profile.save.settings);
    this.playMusic();
    this.shell.reset(playScreen(this, current));
    this.keeper.prepare(current);
  }

  playMusic(): void {
    this.outputs.sound.playMusic(this.current.feedback.tune);
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.current.suspend();
    this.keeper.keep(this.current);
    this.shell.reset(pauseScreen(this, this.current));
  }

  resume(): void {
    this.shell.reset(countdownScreen(this, this.current));
  }

  showResults(): void {
    const { current } = this;
    if (current.run.state.outcome === 'finished') current.mode.onFinish?.(current.recording());
    this.shell.reset(resultsScreen(this, current, this.keeper.end(current)));
  }

  runAgain(): void {
    this.start(this.current.mode.again(this));
  }

  quit(): void {
    const { exit } = this.current.mode;
    this.goHome();
    exit?.act();
  }

  goHome(): void {
    this.replacePlay(this.homeMode());
    this.current.idle(0);
    this.shell.reset(this.routes.title(this));
  }

  /** A run that is given up half-way still counts for what it reached. */
  private replacePlay(mode: Mode): void {
    if (!this.current.isOver) this.keeper.end(this.current);
    this.current = this.newPlay(mode);
  }

  private newPlay(mode: Mode): Play {
    this.outputs.display.showHint(null);
    this.outputs.display.showDone(null);
    return new Play(mode, this.profile.save, this.controls, this.outputs);
  }
}
