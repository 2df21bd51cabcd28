// What the editor puts on the shell's stack: the list, a level and each dialog are screens alike.

import type { VNode } from 'preact';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import { Button, Dialog } from '../ui/kit';
import { Body } from '../ui/page-parts';
import { WordsDialog } from './screens/fields';

/** To `whisker.state` they all have the one name. */
export function screenOf(draw: () => VNode, more?: Partial<Screen>): Screen {
  return { name: 'editor', draw, ...more };
}

export function refuse(shell: Shell, message: string, more?: Partial<Screen>): void {
  const draw = (): VNode => (
    <Dialog title="Hairball!" kind="page">
      <Body label="What went wrong">
        <p class="strangers" role="alert">
          {message}
        </p>
      </Body>
      <Button primary label="Back" onPress={shell.back} />
    </Dialog>
  );
  shell.open(screenOf(draw, more));
}

interface Question {
  readonly title: string;
  readonly label: string;
  readonly value: string;
}

/** @param keep Is given what was typed, however the dialog is left, unless that is by Cancel or Escape. */
export function askForWords(shell: Shell, question: Question, keep: (typed: string) => void): void {
  let typed: string | undefined;
  const cancel = (): void => {
    typed = undefined;
    shell.back();
  };
  const draw = (): VNode => (
    <WordsDialog
      {...question}
      onChange={(words) => (typed = words)}
      done={shell.back}
      cancel={cancel}
    />
  );
  const closed = (): void => {
    if (typed !== undefined) keep(typed);
  };
  shell.open(screenOf(draw, { isOverlay: true, closed, escape: cancel }));
}
