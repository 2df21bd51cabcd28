// The title, over the very course that its one touch starts.

import { scoresUnder } from '../../../core/progress/scores';
import type { PageName } from '../../play/mode';
import type { Session } from '../../play/session';
import type { Screen } from '../../shell/screen';
import { BestLine, Button, Logo } from '../../ui/kit';

export function titleScreen(
  session: Session,
  pages: readonly { readonly page: PageName; readonly label: string }[],
): Screen {
  const { current, profile, outputs } = session;
  const { rules } = current.run.course;
  const run = (): void => session.setOff();
  return {
    name: 'title',
    depth: 0,
    press: run,
    shown: () => outputs.sound.stopMusic(),
    frame: (elapsed) => current.idle(elapsed),
    draw: () => (
      <div class="screen split outlined">
        <div class="stack">
          <Logo />
          <BestLine
            best={current.mode.setsBest ? scoresUnder(profile.save, rules.id).best : null}
          />
        </div>
        <div class="stack onward">
          <p class="prompt">Tap anywhere to run</p>
          <div class="row controls lesser">
            {pages.map(({ page, label }) => (
              <Button
                label={label}
                hasNews={page === 'journal' && profile.save.unseen !== undefined}
                onPress={() => session.open(page)}
              />
            ))}
          </div>
          <div class="row controls">
            <Button primary label="Run" icon="play" onPress={run} />
            <Button label="Settings" icon="gear" onPress={() => session.open('settings')} />
          </div>
        </div>
      </div>
    ),
  };
}
