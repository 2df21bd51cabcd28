// Runs of the level that is open in the editor, which is their page: the maker's, and the prover's.

import type { Press } from '../../../core/sim/presses';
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

export function provenLineMode(
  setup: RunSetup,
  presses: readonly Press[],
  { edit, play }: { edit: () => void; play: () => void },
): Mode {
  const mode: Mode = {
    purpose: 'trial',
    exit: { label: 'Edit', act: edit },
    setUp: () => ({ ...setup, autoplay: { presses }, headline: 'The proven line' }),
    again: () => mode,
    results: () => ({ heading: 'It can be done', primary: { label: 'Your turn', act: play } }),
  };
  return mode;
}
