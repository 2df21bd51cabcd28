// The screens of a run under way: the countdown, play itself and the pause.

import { ms } from '../../core/rules/units';
import type { Screen } from '../shell/screen';
import { Button, Dialog, Icon } from '../ui/kit';
import type { Game } from './mode';
import type { Play } from './play';

const COUNTDOWN = { from: 3, ticksEach: ms(400) };
/** Back pauses, and a second Back quits. */
const RUNNING = { isPlaying: true, hasHud: true, depth: 2 };

export interface RunActions extends Game {
  /** Lets the run move, with no countdown. */
  goOn(): void;
  pause(): void;
  resume(): void;
  showResults(): void;
  runAgain(): void;
  /** Leaves for wherever the run was begun from. */
  quit(): void;
}

export function countdownScreen(game: RunActions, { mode }: Play): Screen {
  let count = COUNTDOWN.from;
  let age = 0;
  const sound = (): void => game.outputs.sound.play('count');
  return {
    name: 'countdown',
    ...RUNNING,
    link: mode.link,
    shown: sound,
    back: () => game.pause(),
    frame(elapsed) {
      if ((age += elapsed) < COUNTDOWN.ticksEach) return;
      if (--count === 0) return game.goOn();
      age = 0;
      sound();
      game.shell.redraw();
    },
    draw: () => (
      <div class="screen" role="status">
        <p class="count outlined" key={count}>
          {count}
        </p>
      </div>
    ),
  };
}

export function playScreen(game: RunActions, play: Play): Screen {
  return {
    name: 'play',
    ...RUNNING,
    link: play.mode.link,
    press: (finger) => play.press(finger),
    back: () => game.pause(),
    frame(elapsed) {
      play.advance(elapsed);
      if (play.isOver) game.showResults();
    },
    draw: () => null,
  };
}

export function pauseScreen(game: RunActions, { mode }: Play): Screen {
  return {
    name: 'pause',
    hasHud: true,
    link: mode.link,
    shown: () => game.outputs.sound.pauseMusic(),
    escape: () => game.resume(),
    // If Back resumed too, it would never lead out of the game.
    back: () => game.quit(),
    draw() {
      const caption = mode.caption?.(game);
      return (
        <Dialog title="Paused" kind="paused">
          <Icon name="peek" />
          {caption && <p class="muted">{caption}</p>}
          <Button primary label="Resume" icon="play" onPress={() => game.resume()} />
          <Button label="Restart" onPress={() => game.runAgain()} />
          <Button label="Settings" icon="gear" onPress={() => game.open('settings')} />
          <Button label={mode.exit?.label ?? 'Quit'} onPress={() => game.quit()} />
        </Dialog>
      );
    },
  };
}
