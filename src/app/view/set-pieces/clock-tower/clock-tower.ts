// The clock tower: up through the works, across the dial as it strikes midnight, and out by the bells.

import type { Painting } from '../art';
import { ScreenPen, shade } from '../shapes';
import { drawFlock, paintBelfry } from './belfry';
import { drawBracketed, drawGallery, shadeVault, STONE, VAULT } from './stonework';
import { paintTower, STRIKE, TOWER } from './tower';
import { paintWorks } from './works';

const SHAKE = { size: 2, ticks: 3 };
const COPING = 7;

export function* paint(): Painting {
  const works = yield* paintWorks();
  const tower = yield* paintTower();
  const drawBelfry = yield* paintBelfry();
  const stone = yield* shade(VAULT.width, VAULT.height, shadeVault);
  return {
    drawsGround: true,
    behind(context, staging) {
      const { sinceClimax } = staging;
      const pen = new ScreenPen(context, staging.screen);
      works.drawHall(pen, staging, TOWER.left);
      drawBelfry(pen, staging, TOWER.right);
      tower.draw(pen, staging);
      drawFlock(pen, staging);
      for (const girder of staging.girders) {
        const isOnTower = girder.x >= TOWER.left && girder.x < TOWER.right;
        (isOnTower ? drawBracketed : drawGallery)(pen, girder);
      }
      for (const lift of staging.lifts) {
        const isOnDial = lift.x <= 0 && lift.x + lift.width > 0;
        if (isOnDial) tower.drawCradle(pen, staging, lift);
        else works.drawWeights(pen, lift);
      }
      for (const block of staging.blocks) {
        pen.cover(stone, block, (block.width % VAULT.width) / 2);
        for (const x of [block.x, block.x + block.width - 2])
          pen.rect(STONE[4], x, block.y, 2, block.height);
        pen.rect(STONE[0], block.x, block.y, block.width, COPING + 2);
        pen.rect(STONE[5], block.x, block.y, block.width, COPING);
      }
      const isStriking = sinceClimax >= 0 && sinceClimax < STRIKE.count * STRIKE.every;
      if (isStriking && sinceClimax % STRIKE.every < SHAKE.ticks) staging.shake(SHAKE.size);
    },
  };
}
