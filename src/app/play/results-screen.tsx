// The screen after a run: its results, the coach's advice, and what can be done next.

import { scoresUnder } from '../../core/progress/scores';
import { MS_PER_TICK } from '../../core/rules/units';
import { SUDDEN_SCREEN_MS } from '../shell/input-guard';
import type { Screen } from '../shell/screen';
import { Button } from '../ui/kit';
import type { ResultDetails } from './mode';
import type { Play } from './play';
import { ResultCard } from './results';
import type { Settlement } from './run-keeper';
import type { RunActions } from './run-screens';

export function resultsScreen(game: RunActions, play: Play, settlement: Settlement): Screen {
  const { shell, profile, outputs, workers } = game;
  const { mode, setup, run } = play;
  const recording = play.recording();
  let advice: string | undefined;
  let ageMs = 0;

  // The advice is in the milliseconds of the game speed at which the cat died.
  let coaching = play.isCoachable
    ? workers.coach({ ...recording, assists: play.assistsNow })
    : null;
  void coaching?.answer.then((answer) => {
    if (!answer || !coaching) return;
    advice = answer.words;
    shell.redraw();
    outputs.scene.showArcs(answer, () => outputs.display.covered());
  });

  function details(): ResultDetails {
    const { earned } = settlement;
    const own = mode.results({ game, mode, setup, run, recording, earned });
    const caption = mode.caption?.(game);
    const race = play.isOwn ? play.race?.againstBest() : undefined;
    const lines = [caption, race].flatMap((line) => line ?? []);
    const notes = [...lines, ...(own.notes ?? [])];
    return { ...own, notes };
  }

  function goOn(): void {
    const { primary } = details();
    if (primary) primary.act();
    else game.runAgain();
  }

  const isWaiting = (): boolean => ageMs < SUDDEN_SCREEN_MS;

  return {
    name: 'over',
    isSudden: true,
    link: mode.link,
    press: goOn,
    back: () => game.quit(),
    closed() {
      settlement.isUnseen = true;
      coaching?.cancel();
      coaching = null;
    },
    frame(elapsed) {
      play.advance(elapsed);
      if (isWaiting() && (ageMs += elapsed * MS_PER_TICK) >= SUDDEN_SCREEN_MS) shell.redraw();
    },
    // What arrives late goes above or beside the main buttons, so that none moves under a thumb.
    draw() {
      const shown = details();
      const best = mode.setsBest ? scoresUnder(profile.save, recording.rules).best : null;
      return (
        <div class="screen split over">
          <ResultCard result={play.result(best, settlement.isNewBest)} details={shown} />
          <div
            class={`stack onward${isWaiting() ? ' waiting' : ''}`}
            role="group"
            aria-labelledby="result"
            aria-describedby="rewards"
          >
            <div class="advice" role="status">
              {advice && <p>{advice}</p>}
            </div>
            <div id="rewards">{settlement.earned?.draw(game)}</div>
            <div class="row controls lesser">
              {shown.choices?.map(
                (choice) => choice && <Button label={choice.label} onPress={choice.act} />,
              )}
            </div>
            <div class="row controls">
              <Button
                primary
                label={shown.primary?.label ?? 'Run again'}
                icon="play"
                onPress={goOn}
              />
              <Button label={mode.exit?.label ?? 'Menu'} onPress={() => game.quit()} />
            </div>
          </div>
        </div>
      );
    },
  };
}
