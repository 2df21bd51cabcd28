// The thread that opens files. It is apart because only it needs the Tiled importer.

import { answerWith } from './answer';
import { openFile } from './open-file';

answerWith({ openFile });
