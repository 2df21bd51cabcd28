// What takes the palette's place while the Select tool is in hand.

import type { VNode } from 'preact';
import type { DraftEditor } from '../draft-editor';
import { ToolButton } from './tool-button';

export function StretchTools({ editor: { doc, stretches } }: { editor: DraftEditor }): VNode {
  const onStretch = (name: string, icon: string, act: () => void): VNode => (
    <ToolButton name={name} icon={icon} isIdle={!doc.selection} onPress={act} />
  );
  const nudge = (name: string, column: number, storey: number): VNode =>
    onStretch(name, name.toLowerCase(), () => stretches.move({ column, storey }));
  return (
    <div class="stretch-tools set" role="group" aria-label="With the stretch">
      {onStretch('Repeat', 'repeat', () => stretches.repeat())}
      {onStretch('Copy', 'copy', () => stretches.copy())}
      <ToolButton
        name="Paste"
        icon="paste"
        isIdle={!stretches.canPaste}
        onPress={() => stretches.paste()}
      />
      {onStretch('Delete', 'bin', () => stretches.remove())}
      <ToolButton name="Done" icon="done" onPress={() => doc.take(doc.paintingTool)} />
      {onStretch('Cut', 'cut', () => stretches.cut())}
      {nudge('Left', -1, 0)}
      {nudge('Right', 1, 0)}
      {nudge('Up', 0, 1)}
      {nudge('Down', 0, -1)}
    </div>
  );
}
