// Opens a link: shows the run or the level that it holds, and the ways to play it.

import type { VNode } from 'preact';
import type { SharedLevel } from '../../../core/replay/shared';
import { RULES } from '../../../core/rules/rules';
import type { Game } from '../../play/mode';
import type { Screen } from '../../shell/screen';
import type { Question } from '../../workers/ask';
import type { ToldRun } from '../../workers/open-link';
import type { Review } from '../../workers/review';
import { guestMode, raceMode, watchMode, type Origin } from './challenge-modes';
import { ChallengePage, DetailsPage } from './challenge-page';
import { BadLinkPage, LevelPage, OpeningPage, type LinkedRun } from './link-pages';

const NOT_OPENED = 'The link could not be opened. Check your connection, and open it again.';

function linkedRun(game: Game, run: ToldRun, origin: Origin): LinkedRun {
  return {
    ...run,
    watch: () => game.start(watchMode(run, origin)),
    race: () => game.start(raceMode(run, origin), 'countdown'),
  };
}

function originAt(game: Game, link: string, page: () => Screen): Origin {
  return { link, exit: { label: 'Back', act: () => game.shell.open(page()) } };
}

function runScreen(game: Game, link: string, run: ToldRun): Screen {
  const linked = linkedRun(
    game,
    run,
    originAt(game, link, () => screen),
  );
  const { shell, profile } = game;
  const details = (): void =>
    shell.open({ name: 'link', draw: () => <DetailsPage run={linked} back={shell.back} /> });
  const isNew = profile.save.learned.length === 0;
  const screen: Screen = {
    name: 'link',
    link,
    press: linked.race,
    draw: () => <ChallengePage run={linked} isNew={isNew} details={details} back={shell.back} />,
  };
  return screen;
}

function levelScreen(game: Game, link: string, level: SharedLevel, run: ToldRun | null): Screen {
  const { shell, workers } = game;
  const { text, tier, title, hasKeepsake, rules = RULES.id } = level;
  const origin = originAt(game, link, () => screen);
  let review: Review | 'failed' | undefined;
  let question: Question<Review> | undefined;

  function askForReview(): void {
    const update = (answer: Review | null): void => {
      if (question !== asked) return;
      review = answer ?? 'failed';
      shell.redraw();
    };
    const asked = (question = workers.review({ text, tier, rules }, (soFar) => update(soFar)));
    void asked.answer.then(update);
  }

  const play = (steering: boolean): void =>
    game.start(guestMode({ kind: 'level', text, tier }, rules, steering, origin), 'countdown');

  const screen: Screen = {
    name: 'level',
    link,
    shown() {
      if (typeof review !== 'object' || !review.judgement?.isFinal) askForReview();
    },
    // The prover would compete with the game for a phone's few cores.
    closed() {
      question?.cancel();
      question = undefined;
    },
    draw: () => (
      <LevelPage
        title={title}
        rules={rules}
        review={review}
        run={run && linkedRun(game, run, origin)}
        play={() => play(false)}
        roam={hasKeepsake ? () => play(true) : null}
        edit={() => {
          shell.close();
          game.open('editor', text);
        }}
        back={shell.back}
      />
    ),
  };
  return screen;
}

export function open(game: Game, link = ''): void {
  const { shell, workers } = game;
  const question = workers.openLink(link);
  const opening: Screen = {
    name: 'opening',
    link,
    closed: () => question.cancel(),
    draw: () => <OpeningPage back={shell.back} />,
  };
  shell.open(opening);

  void question.answer.then((answer) => {
    const opened = answer ?? { refusal: NOT_OPENED };
    if (shell.top !== opening) return;
    if ('refusal' in opened) {
      // A link that could not be fetched may well open after a reload.
      const draw = (): VNode => <BadLinkPage message={opened.refusal} back={shell.back} />;
      shell.replaceTop({ name: 'bad-link', link: answer ? undefined : link, draw });
    } else if (opened.level) shell.replaceTop(levelScreen(game, link, opened.level, opened.run));
    else shell.replaceTop(runScreen(game, link, opened.run));
  });
}
