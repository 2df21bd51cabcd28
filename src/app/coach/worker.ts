// The coach's thread: it answers each recording with advice, or null.

import { advise } from '../../core/coach/advise';
import type { Recording } from '../../core/replay/recording';

self.onmessage = ({ data }: MessageEvent<Recording>) => self.postMessage(advise(data));
