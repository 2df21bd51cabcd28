// Which screen the game is on, and what each touch, key and menu does there.

import type { KeyBindings, Settings } from '../../core/progress/settings';
import { ms, MS_PER_TICK } from '../../core/rules/units';
import type { Steer } from '../../core/sim/input';
import type { Commands, Finger } from '../input/commands';
import { Controls } from '../input/controls';
import type { Aftermath, Display, MenuActions, Screen } from './display';
import { LateExtras, NOT_LOADED, type Extras, type ExtrasClient } from './extras';
import type { Outputs } from './feedback';
import type { Host } from './host';
import type { Mode } from './mode';
import type { Page, TitlePage } from './pages';
import { Play } from './play';
import { Profile } from './profile';
import type { Scene } from '../view/scene';
import type { Sound } from '../audio/sound';

/** After a stall the game goes on from where it was, instead of leaping ahead. */
const LONGEST_FRAME_MS = 100;
/** For this long after a run, a thumb that was still jumping starts nothing. */
const RESULTS_GUARD_TICKS = ms(350);
const COUNTDOWN = { from: 3, ticksEach: ms(400) };

export class Session implements MenuActions, Commands, ExtrasClient {
  screen: Screen = { name: 'title', best: null };
  current: Play;
  readonly profile: Profile;
  readonly outputs: Outputs;
  private readonly extras: LateExtras;
  /** They outlast a run, as a held key does. */
  private readonly controls = new Controls();
  private mode: Mode;
  /** What the settings or a page was opened over, while one is open. */
  private screenBehind: Screen | null = null;
  /** How long this screen has been shown, in ticks. */
  private screenAge = 0;
  private lastFrameMs = Infinity;

  /** @param titleMode What the title's one touch plays. */
  constructor(
    private readonly titleMode: Mode,
    private readonly host: Host,
    scene: Scene,
    private readonly display: Display,
    private readonly sound: Sound,
    loadExtras: (client: ExtrasClient) => Promise<Extras>,
  ) {
    const vibrate = (milliseconds: number): void => {
      if (this.settings.haptics && !this.current.isAutomatic) host.vibrate(milliseconds);
    };
    this.outputs = { scene, display, sound, vibrate };
    this.profile = new Profile(host, this.outputs);
    this.extras = new LateExtras(() => loadExtras(this));
    this.mode = titleMode;
    this.current = this.newPlay();
    this.profile.apply();
    host.onInterruption(() => {
      if (this.current.isAutomatic) return;
      this.controls.releaseAll();
      this.pause();
    });
  }

  get keys(): KeyBindings {
    return this.settings.keys;
  }

  get isPlaying(): boolean {
    return this.screen.name === 'play' || this.screen.name === 'countdown';
  }

  get isSteering(): boolean {
    return this.isPlaying && this.current.run.world.steering;
  }

  get exitLabel(): string | undefined {
    return this.current.outing.exit?.label;
  }

  private get settings(): Settings {
    return this.profile.save.settings;
  }

  /** @param link A shared run to open, in place of any that the game was closed in. */
  begin(link: string | null = null): void {
    if (this.current.isAutomatic) this.play();
    else this.showTitle();
    if (link !== null) this.openLink(link);
    else if (this.current.counts && this.profile.save.interrupted)
      this.whileOnThisScreen((extras) => extras.resume());
  }

  /** Call it on every animation frame. Under a pause or a page it draws nothing. */
  frame(nowMs: number): void {
    const elapsed = Math.max(0, Math.min(nowMs - this.lastFrameMs, LONGEST_FRAME_MS)) / MS_PER_TICK;
    this.lastFrameMs = nowMs;
    this.screenAge += elapsed;
    const { screen, current } = this;
    if (screen.name === 'title') {
      current.idle(elapsed);
    } else if (screen.name === 'countdown') {
      if (this.screenAge >= COUNTDOWN.ticksEach) this.countDown(screen.count - 1);
    } else if (screen.name === 'play') {
      current.advance(elapsed);
      if (current.isOver) this.showResults();
    } else if (screen.name === 'over') {
      current.advance(elapsed);
      if (!screen.ready && this.screenAge >= RESULTS_GUARD_TICKS)
        this.show({ ...screen, ready: true });
    }
  }

  jumpDown(finger: Finger): void {
    const { screen, current } = this;
    if (screen.name === 'title' || screen.name === 'over') this.play();
    else if (screen.name === 'play' && !current.isAutomatic) this.controls.press(finger);
  }

  jumpUp(finger: Finger): void {
    this.controls.release(finger);
  }

  steer(finger: Finger, direction: Steer): void {
    this.controls.steer(finger, direction);
  }

  togglePause(): void {
    if (this.isPlaying) this.pause();
    else if (this.screen.name === 'pause') this.resume();
    else this.closePage();
  }

  back(): void {
    if (this.screen.name === 'over' && this.screen.ready) this.quitToTitle();
    else if (!this.isPlaying) this.togglePause();
  }

  play(): void {
    const { screen } = this;
    // The title shows the very course that its touch starts.
    if (screen.name === 'title') this.setOff();
    else if (screen.name !== 'over') this.start(this.mode);
    else if (screen.ready && screen.aftermath?.primary) screen.aftermath.primary.act();
    else if (screen.ready) this.start(this.mode);
  }

  start(mode: Mode, how: 'now' | 'countdown' | 'paused' = 'now'): void {
    this.replacePlay(mode);
    if (how === 'now') return this.setOff();
    this.current.idle(0);
    if (how === 'paused') this.show({ name: 'pause' });
    else this.countDown(COUNTDOWN.from);
  }

  pause(): void {
    if (!this.isPlaying) return;
    if (!this.current.isAutomatic) this.controls.dropJump();
    this.sound.pauseMusic();
    this.profile.keepPlace(this.current);
    this.show({ name: 'pause' });
  }

  resume(): void {
    if (this.screen.name === 'pause') this.countDown(COUNTDOWN.from);
  }

  quitToTitle(): void {
    const { exit } = this.current.outing;
    this.replacePlay(this.titleMode);
    this.current.idle(0);
    this.showTitle();
    exit?.act();
  }

  openSettings(): void {
    // So that its volume can be set by ear.
    this.sound.playMusic(this.current.feedback.district);
    this.showPage({ name: 'settings', settings: this.settings });
  }

  openPage(name: TitlePage): void {
    this.whileOnThisScreen((extras) => extras.openPage(name));
  }

  openLink(link: string): void {
    this.pause();
    this.whileOnThisScreen((extras) => extras.openLink(link));
  }

  showPage(page: Page | (Screen & { name: 'settings' })): void {
    this.screenBehind ??= this.screen;
    this.show(page);
  }

  closePage(): void {
    const { screen, screenBehind: behind } = this;
    if (!behind || ('goBack' in screen && screen.goBack())) return;
    this.screenBehind = null;
    if (behind.name === 'pause') this.sound.pauseMusic();
    if (behind.name === 'title') this.showTitle();
    else this.show(behind);
  }

  showAftermath(play: Play, aftermath: Aftermath): void {
    if (play !== this.current) return;
    if (this.screenBehind?.name === 'over') this.screenBehind = { ...this.screenBehind, aftermath };
    if (this.screen.name === 'over') this.show({ ...this.screen, aftermath });
  }

  changeSettings(change: Partial<Settings>): void {
    this.profile.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
    if (this.screen.name === 'settings') this.show({ name: 'settings', settings: this.settings });
  }

  menuUsed(): void {
    this.sound.play('menu');
  }

  private show(screen: Screen): void {
    if (screen.name !== 'over' || this.screen.name !== 'over') this.screenAge = 0;
    this.screen = screen;
    this.display.show(screen);
    this.host.screenChanged(screen.name);
  }

  private showTitle(): void {
    this.sound.stopMusic();
    this.show({ name: 'title', best: this.current.setsBest ? this.profile.save.best : null });
  }

  /** On a slow connection the player may have moved on, and is then not pulled away. */
  private whileOnThisScreen(use: (extras: Extras) => void): void {
    const { screen } = this;
    this.extras.use(
      (extras) => this.screen === screen && use(extras),
      () => this.display.notify(NOT_LOADED),
    );
  }

  private countDown(count: number): void {
    if (count === 0) return this.goOn();
    this.sound.play('count');
    this.show({ name: 'countdown', count });
  }

  private setOff(): void {
    const { headline } = this.current.outing;
    this.sound.play('start');
    this.goOn();
    if (headline) this.display.announce(headline);
    // The results will want them.
    if (this.current.counts) this.extras.prepare();
  }

  private goOn(): void {
    this.current.useAssists(this.settings);
    this.sound.playMusic(this.current.feedback.district);
    this.show({ name: 'play' });
  }

  private showResults(): void {
    const { current, profile } = this;
    const isNewBest = profile.keepRecord(current);
    const result = current.result(current.setsBest ? profile.save.best : null, isNewBest);
    this.show({ name: 'over', result, ready: false, aftermath: null });
    this.extras.use((extras) => extras.settle(current));
  }

  /** A run that is given up half-way still counts for what it reached. */
  private replacePlay(mode: Mode): void {
    const { current } = this;
    if (!current.isOver && current.counts && current.run.state.tick > 0) {
      this.profile.keepRecord(current);
      this.extras.use((extras) => extras.settle(current));
    }
    this.extras.loaded?.moveOn();
    this.screenBehind = null;
    this.mode = mode;
    this.current = this.newPlay();
  }

  private newPlay(): Play {
    const { save } = this.profile;
    this.display.showHint(null);
    return new Play(this.mode(save), save, this.controls, this.outputs);
  }
}
