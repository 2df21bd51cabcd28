// The screens that come before there is a game: a progress bar, and an offer to try again.

import { DISTRICTS } from '../../core/level/districts';
import { PAGES } from '../../generated/manifest';
import { attemptImage } from '../host/load-assets';
import { Button, Dialog, Icon, Logo } from '../ui/kit';
import type { Screen } from './screen';
import type { Shell } from './shell';

function loadingScreen(fraction: () => number): Screen {
  return {
    name: 'loading',
    depth: 0,
    draw: () => (
      <div class="screen boot">
        <Logo />
        <div
          class="box progress"
          role="progressbar"
          aria-label="Loading"
          aria-valuenow={Math.round(fraction() * 100)}
          style={{ '--fraction': fraction() }}
        />
      </div>
    ),
  };
}

function failedScreen(message: string, retry: () => void): Screen {
  return {
    name: 'failed',
    depth: 0,
    draw: () => (
      <Dialog title="Hairball!">
        <Icon name="peek" />
        <p role="alert">{message}</p>
        <Button primary label="Retry" onPress={retry} />
      </Dialog>
    ),
  };
}

/** Offers to try again until it succeeds. */
export async function loadAtlas(shell: Shell): Promise<HTMLImageElement> {
  for (;;) {
    let fraction = 0;
    shell.reset(loadingScreen(() => fraction));
    const outcome = await attemptImage(PAGES[DISTRICTS[0]], (loaded) => {
      fraction = loaded;
      shell.redraw();
    });
    if (typeof outcome !== 'string') return outcome;
    await new Promise<void>((retry) => shell.reset(failedScreen(outcome, retry)));
  }
}
