// The daily's medals, in a sheet of their own since they load late.

import { spritesIn } from '../sprite-files';
import { writeSheet } from './icons';

export function build(): void {
  writeSheet('daily-art', spritesIn('daily'));
}
