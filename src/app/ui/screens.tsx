// The screens that are needed from the start.

import type { VNode } from 'preact';
import type { BestRun } from '../../core/progress/save';
import type { MenuActions, RunResult, Screen } from '../session/display';
import { describeAssists, formatMetres, formatTime, markRecord } from './format';
import { Button, Dialog, Icon, Logo } from './kit';
import { quipFor } from './quips';

/** How long each column of confetti waits, in beats, from left to right. */
const CONFETTI_LAGS = [2, 6, 0, 4, 8, 1, 5, 9, 3, 7, 0, 5];

function BestLine({ best }: { best: BestRun | null }): VNode | null {
  return (
    best && (
      <p class="row record">
        <Icon name="crown" />
        Best <b>{best.score}</b> <span class="muted">{formatMetres(best.metres)}</span>{' '}
        {markRecord(best) && <span class="muted">{markRecord(best)}</span>}
      </p>
    )
  );
}

function ResultCard({ result }: { result: RunResult }): VNode {
  const { isNewBest, ending } = result;
  const assists = describeAssists(result.assists);
  const figures = [
    ['paw', 'Distance', formatMetres(result.metres)],
    ['clock', 'Time', formatTime(result.seconds)],
    ['fish', 'Fish', result.fish],
    ['graze', 'Grazes', result.grazes],
  ] as const;
  return (
    <div id="result" class={`box panel results${isNewBest ? ' new-best' : ''}`}>
      <Icon name="peek" />
      <h1 class="heading">
        {isNewBest ? 'New best!' : ending === 'finish' ? 'Made it!' : 'Game over'}
      </h1>
      <p class="muted">{quipFor(result)}</p>
      <p class="final-score" role="img" aria-label={`Score ${result.score}`}>
        {result.score}
      </p>
      {assists && <p class="muted">Assisted: {assists}</p>}
      <BestLine best={result.best} />
      <dl class="figures">
        {figures.map(([icon, name, value]) => (
          <div>
            <dt class="row muted">
              <Icon name={icon} />
              {name}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {isNewBest &&
        CONFETTI_LAGS.map((lag, column) => (
          <i class="confetti" style={{ '--across': column / CONFETTI_LAGS.length, '--lag': lag }} />
        ))}
    </div>
  );
}

/** Draws the screens that come before there is a game to act on. */
export function drawLoading(screen: Screen): VNode | null {
  switch (screen.name) {
    case 'loading':
      return (
        <div class="screen boot">
          <Logo />
          <div
            class="box progress"
            role="progressbar"
            aria-label="Loading"
            aria-valuenow={Math.round(screen.fraction * 100)}
            style={{ '--fraction': screen.fraction }}
          />
        </div>
      );
    case 'failed':
      return (
        <Dialog title="Hairball!">
          <Icon name="peek" />
          <p role="alert">{screen.message}</p>
          <Button primary label="Retry" onPress={screen.retry} />
        </Dialog>
      );
    default:
      return null;
  }
}

/** Draws any later screen but the settings, which are loaded when first opened. */
export function drawScreen(screen: Screen, actions: MenuActions): VNode | null {
  const play = (): void => actions.play();
  const quit = (): void => actions.quitToTitle();
  const settings = <Button label="Settings" icon="gear" onPress={() => actions.openSettings()} />;
  switch (screen.name) {
    case 'title':
      return (
        <div class="screen split outlined">
          <div class="stack">
            <Logo />
            <BestLine best={screen.best} />
          </div>
          <div class="stack">
            <p class="prompt">Tap anywhere to run</p>
            <div class="row controls">
              <Button primary label="Run" icon="play" onPress={play} />
              {settings}
            </div>
          </div>
        </div>
      );
    case 'pause':
      return (
        <Dialog title="Paused" kind="paused">
          <Icon name="peek" />
          <Button primary label="Resume" icon="play" onPress={() => actions.resume()} />
          <Button label="Restart" onPress={play} />
          {settings}
          <Button label="Quit" onPress={quit} />
        </Dialog>
      );
    case 'countdown':
      return (
        <div class="screen" role="status">
          <p class="count outlined" key={screen.count}>
            {screen.count}
          </p>
        </div>
      );
    case 'over':
      return (
        <div class="screen split">
          <ResultCard result={screen.result} />
          <div
            class={`row controls${screen.ready ? '' : ' waiting'}`}
            role="group"
            aria-labelledby="result"
          >
            <Button primary label="Run again" icon="play" onPress={play} />
            <Button label="Menu" onPress={quit} />
          </div>
        </div>
      );
    default:
      return null;
  }
}
