// The page's first script, which is small: it paints the city while the rest of the game arrives.

import { keepMenusSized } from './app/ui/menu-size';
import { Prelude } from './app/view/prelude';

export const surface = document.getElementById('surface') as HTMLElement;
export const canvas = document.getElementById('world') as HTMLCanvasElement;
export const prelude = new Prelude(surface, canvas, keepMenusSized());
