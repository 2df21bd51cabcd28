// The largest file that the editor opens. It is checked before a byte is read.

import { inMegabytes } from '../../core/files/megabytes';
import { MAP_FILE_LIMIT } from '../../core/tiled/detect';

/** The longest level fits in this too, in any encoding. */
export const MOST_OPENED_BYTES = MAP_FILE_LIMIT;
export const TOO_LARGE = `That file is over ${inMegabytes(MOST_OPENED_BYTES)}, too large to be a level or a map.`;
