// The restaurant: in at the window, over the tables, and through the kitchen along the great fish.

import type { Ledge, Painting, Staging } from '../art';
import { ScreenPen } from '../shapes';
import { paintChef } from './chef';
import { paintDiners } from './diners';
import { drawShelf, paintFurniture } from './furniture';
import { paintGreatFish } from './great-fish';
import { paintHouse } from './house';
import { roomsOf, type Room } from './rooms';

/** The ledge nearest the landmark, of those that pass over or under it. */
function spitOf({ lifts, girders }: Staging): Ledge | undefined {
  return [...lifts, ...girders]
    .filter(({ x, width }) => x <= 0 && x + width > 0)
    .sort((one, other) => Math.abs(one.y) - Math.abs(other.y))[0];
}

export function* paint(): Painting {
  const house = yield* paintHouse();
  const diners = yield* paintDiners();
  const furniture = yield* paintFurniture(diners.seated, diners.dishes);
  const drawGreatFish = yield* paintGreatFish();
  const drawChef = yield* paintChef(diners);
  return {
    drawsGround: true,
    behind(context, staging) {
      const { blocks, girders, lifts } = staging;
      const pen = new ScreenPen(context, staging.screen);
      const rooms = roomsOf(staging);
      const [first, last] = [rooms[0], rooms.at(-1)] as [Room, Room];
      const ceilingAt = (x: number): number =>
        (rooms.find((room) => x < room.x + room.width) ?? last).ceiling;
      const spit = spitOf(staging);
      const cars = lifts.filter((lift) => lift !== spit);
      const chefsStove = blocks.find(({ x, width }) => x + width > 0);

      for (const room of rooms) house.drawRoom(pen, staging, room);
      for (const car of cars) furniture.drawShaft(pen, car, ceilingAt(car.x));
      for (const room of rooms) house.drawRoof(pen, room);
      house.drawOuterWalls(pen, first, last);
      for (const block of blocks)
        if (block === chefsStove) drawChef(pen, staging, block);
        else diners.draw(pen, staging, block);
      for (const girder of girders)
        if (girder !== spit) drawShelf(pen, girder, ceilingAt(girder.x));
      for (const block of blocks) furniture.drawBlock(pen, block);
      for (const car of cars) furniture.drawCar(pen, car);
      if (spit) drawGreatFish(pen, staging, spit, ceilingAt(spit.x));
    },
  };
}
