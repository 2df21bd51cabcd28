// The journal's place for a link, a code or a save that came as text.

import { createRef, type VNode } from 'preact';
import { Button } from '../kit';
import { Body, type PageProps } from './parts';

/** The game's keys, such as P for pause, are only letters here. Escape still leaves. */
function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

export function Paste({ page: { actions } }: Pick<PageProps<'journal'>, 'page'>): VNode {
  const field = createRef<HTMLTextAreaElement>();
  return (
    <Body>
      <p>Paste a run's link or code, or a save sent from the app.</p>
      <textarea
        rows={2}
        aria-label="Link, code or save"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        ref={field}
        onKeyDown={keepKey}
      />
      <Button label="Open" onPress={() => actions.openPasted(field.current?.value ?? '')} />
    </Body>
  );
}
