// The journal's place for a link, a code, or a save or a level that came as text.

import type { VNode } from 'preact';
import { isLevelText } from '../../core/level/level-text';
import type { Game } from '../play/mode';
import { Button } from '../ui/kit';
import { Body, keepKey } from '../ui/page-parts';
import { importSaveFile, saveIn } from './save-transfer';

function openPasted(game: Game, text: string): void {
  const save = isLevelText(text) ? undefined : saveIn(text);
  if (save) void importSaveFile(game, new Blob([save]));
  else game.open(isLevelText(text) ? 'editor' : 'link', text);
}

/** @param form Outlasts the field, so that a text which would not open is still there to mend. */
export function Paste({ game, form }: { game: Game; form: { pasted: string } }): VNode {
  return (
    <Body>
      <p>Paste a link or a code, or a save or a level sent from the app.</p>
      <textarea
        rows={2}
        aria-label="Link, code or save"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        defaultValue={form.pasted}
        onInput={({ currentTarget }) => (form.pasted = currentTarget.value)}
        onKeyDown={keepKey}
      />
      <Button label="Open" onPress={() => openPasted(game, form.pasted)} />
    </Body>
  );
}
