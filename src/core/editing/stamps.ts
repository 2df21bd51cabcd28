// The game's own rooms, as clips to drop into a level.

import { cellsWith } from '../level/read-map';
import { readSketch } from '../level/read-sketch';
import { SYMBOLS } from '../level/symbols';
import { widthOf } from './area-edits';
import { siteOf } from './brushes';
import { clipOf, type Clip } from './stretches';

/**
 * It is entered at the height of its start, and what follows goes on from that of its finish.
 * @throws LevelError
 */
export function stampOf(roomText: string): Clip {
  const sketch = readSketch(roomText);
  const [room] = sketch.areas;
  const [entry = 0, exit = 0] = [SYMBOLS.start, SYMBOLS.finish].map((symbol) => {
    const [cell] = cellsWith(symbol, room.rows);
    return cell && siteOf(room, cell).storey;
  });
  const { map, rooms } = clipOf(sketch, room, { first: 0, end: widthOf(room) });
  // In a room a keepsake marks a prize, which a level cannot hold. A running cat would find nothing.
  const rows = map.rows.map((row) => row.replaceAll(SYMBOLS.keepsake, SYMBOLS.fish));
  return { map: { ...map, rows }, rooms, entry, exit };
}
