// A maker's run of the level that is open in the editor, which is its page.

import type { Mode, RunSetup } from '../../play/mode';
import { checkpointOffers } from '../checkpoints';

export function playtestMode(
  setup: RunSetup,
  { edit, onFinish }: { edit: () => void } & Pick<Mode, 'onFinish'>,
): Mode {
  const mode: Mode = {
    purpose: 'trial',
    exit: { label: 'Edit', act: edit },
    setUp: () => setup,
    again: () => mode,
    results: checkpointOffers,
    onFinish,
  };
  return mode;
}
