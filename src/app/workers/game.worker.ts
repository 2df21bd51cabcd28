// The thread for all that plays the game: the coach, links and the prover.

import { advise } from '../../core/coach/advise';
import type { Recording } from '../../core/replay/recording';
import { answerWith } from './answer';
import { openLink } from './open-link';
import { reviewFromMemory } from './review';

answerWith({
  coach: (recording: Recording) => advise(recording),
  openLink,
  review: reviewFromMemory,
});
