// What the editor puts on the shell's stack: the list, a level and each dialog are screens alike.

import type { VNode } from 'preact';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import { Button, Dialog } from '../ui/kit';
import { Body } from '../ui/page-parts';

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
