// A room marks each gate of its high road with a keepsake, and is played with a prize there.

import type { Level } from '../level/level';
import type { Thing } from '../level/things';

export function withPrizes(room: Level): Level {
  const [area] = room.areas;
  const things = area.things.map((thing): Thing =>
    thing.kind === 'keepsake' ? { ...thing, kind: 'prize' } : thing,
  );
  return { ...room, areas: [{ ...area, things }] };
}
