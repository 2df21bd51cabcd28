// Which screen the game is on, and what each touch, key and menu does there.

import { bestOf, type Save } from '../../core/progress/save';
import type { KeyBindings, Settings } from '../../core/progress/settings';
import { ms, MS_PER_TICK } from '../../core/rules/units';
import type { Steer } from '../../core/sim/input';
import type { Commands, Finger } from '../input/commands';
import { Controls } from '../input/controls';
import type { Display, MenuActions, Screen } from './display';
import type { Outputs } from './feedback';
import type { Host } from './host';
import type { Mode } from './mode';
import { Play } from './play';
import { SaveStore } from './save-store';
import type { Scene } from './scene';
import type { Sound } from './sound';

/** After a stall the game goes on from where it was, instead of leaping ahead. */
const LONGEST_FRAME_MS = 100;
/** For this long after a run, a thumb that was still jumping starts nothing. */
const RESULTS_GUARD_TICKS = ms(350);
const COUNTDOWN = { from: 3, ticksEach: ms(400) };

export class Session implements MenuActions, Commands {
  screen: Screen = { name: 'title', best: null };
  current: Play;
  private readonly store: SaveStore;
  private readonly outputs: Outputs;
  /** They outlast a run, as a held key does. */
  private readonly controls: Controls;
  private screenBeforeSettings: Screen = this.screen;
  /** How long this screen has been shown, in ticks. */
  private screenAge = 0;
  private lastFrameMs = Infinity;

  constructor(
    private readonly mode: Mode,
    private readonly host: Host,
    private readonly scene: Scene,
    private readonly display: Display,
    private readonly sound: Sound,
  ) {
    this.store = new SaveStore(host.storage, (text) => display.notify(text));
    const vibrate = (milliseconds: number): void => {
      if (this.settings.haptics && !this.current.isAutomatic) host.vibrate(milliseconds);
    };
    this.outputs = { scene, display, sound, vibrate };
    this.controls = new Controls(mode.steering);
    this.current = this.newPlay();
    this.applySettings();
    host.onMotionPreferenceChange(() => this.applySettings());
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
    return this.isPlaying && this.mode.steering;
  }

  private get settings(): Settings {
    return this.store.save.settings;
  }

  begin(): void {
    if (this.current.isAutomatic) this.play();
    else this.showTitle();
  }

  /** Call it on every animation frame. Under a pause or the settings it draws nothing. */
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
      if (current.run.state.outcome !== 'running') this.showResults();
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
    else this.closeSettings();
  }

  back(): void {
    if (this.screen.name === 'over' && this.screen.ready) this.quitToTitle();
    else if (!this.isPlaying) this.togglePause();
  }

  play(): void {
    if (this.screen.name === 'over' && !this.screen.ready) return;
    // The title shows the very course that its touch starts.
    if (this.screen.name !== 'title') this.replacePlay();
    this.sound.play('start');
    this.goOn();
  }

  pause(): void {
    if (!this.isPlaying) return;
    if (!this.current.isAutomatic) this.controls.dropJump();
    this.sound.pauseMusic();
    this.show({ name: 'pause' });
  }

  resume(): void {
    if (this.screen.name === 'pause') this.countDown(COUNTDOWN.from);
  }

  quitToTitle(): void {
    this.replacePlay();
    this.showTitle();
  }

  openSettings(): void {
    if (this.screen.name === 'settings') return;
    this.screenBeforeSettings = this.screen;
    // So that its volume can be set by ear.
    this.sound.playMusic(this.current.feedback.district);
    this.show({ name: 'settings', settings: this.settings });
  }

  closeSettings(): void {
    if (this.screen.name !== 'settings') return;
    this.sound.pauseMusic();
    if (this.screenBeforeSettings.name === 'title') this.showTitle();
    else this.show(this.screenBeforeSettings);
  }

  changeSettings(change: Partial<Settings>): void {
    this.updateSave((save) => ({ ...save, settings: { ...save.settings, ...change } }));
    if (this.screen.name === 'settings') this.show({ name: 'settings', settings: this.settings });
  }

  menuUsed(): void {
    this.sound.play('menu');
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.screenAge = 0;
    this.display.show(screen);
  }

  private showTitle(): void {
    this.sound.stopMusic();
    this.show({ name: 'title', best: this.mode.keepsRecords ? this.store.save.best : null });
  }

  private countDown(count: number): void {
    if (count === 0) return this.goOn();
    this.sound.play('count');
    this.show({ name: 'countdown', count });
  }

  private goOn(): void {
    this.current.useAssists(this.settings);
    this.sound.playMusic(this.current.feedback.district);
    this.show({ name: 'play' });
  }

  private showResults(): void {
    const isNewBest = this.keepRecord();
    const best = this.mode.keepsRecords ? this.store.save.best : null;
    this.show({ name: 'over', result: this.current.result(best, isNewBest), ready: false });
  }

  /** A run that is given up half-way still counts for what it reached. */
  private replacePlay(): void {
    if (this.screen.name === 'pause') this.keepRecord();
    this.current = this.newPlay();
  }

  private newPlay(): Play {
    this.display.showHint(null);
    return new Play(this.mode, this.store.save, this.controls, this.outputs);
  }

  /** Returns whether the run has the best score yet. */
  private keepRecord(): boolean {
    if (!this.mode.keepsRecords) return false;
    const { run, assists, teacher } = this.current;
    const { score, metres } = run.state;
    let isNewBest = false;
    this.updateSave((save) => {
      isNewBest = score > (save.best?.score ?? Infinity);
      const learned = [...new Set([...save.learned, ...teacher.learned])];
      return { ...save, best: bestOf(save.best, { score, metres, assists }), learned };
    });
    return isNewBest;
  }

  /** Any update can bring settings that another tab has stored. */
  private updateSave(change: (save: Save) => Save): void {
    this.store.update(change);
    this.applySettings();
  }

  private applySettings(): void {
    const { motion, highContrast, musicPercent, effectsPercent } = this.settings;
    const reducedMotion =
      motion === 'system' ? this.host.prefersReducedMotion() : motion === 'reduced';
    this.scene.setAppearance({ highContrast, reducedMotion });
    this.display.setAppearance({ highContrast, reducedMotion });
    this.sound.setVolumes(musicPercent, effectsPercent);
  }
}
