// The keys that work wherever the focus is on the editor's main screen.

import type { Site } from '../../core/editing/brushes';
import type { DraftEditor } from './draft-editor';

export const KEY_STEPS: Partial<Record<string, Site>> = {
  ArrowLeft: { column: -1, storey: 0 },
  ArrowRight: { column: 1, storey: 0 },
  ArrowUp: { column: 0, storey: 1 },
  ArrowDown: { column: 0, storey: -1 },
};

export function shortcutFor(
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
  { doc, stretches }: DraftEditor,
): (() => void) | undefined {
  if (key === 'Delete' || key === 'Backspace') return () => stretches.remove();
  if (!ctrlKey && !metaKey) return undefined;
  const step = KEY_STEPS[key];
  if (step) return () => stretches.move(step);
  const withControl: Partial<Record<string, () => void>> = {
    z: () => (shiftKey ? doc.redo() : doc.undo()),
    y: () => doc.redo(),
    a: () => stretches.selectAll(),
    c: () => stretches.copy(),
    x: () => stretches.cut(),
    v: () => stretches.paste(),
    d: () => stretches.repeat(),
  };
  return withControl[key.toLowerCase()];
}
