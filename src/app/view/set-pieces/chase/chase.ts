// The chase: a dog breaks its chain, tears up the roofs behind the cat, and leaps once too often.

import type { Painting, Staging } from '../art';
import { ScreenPen } from '../shapes';
import { paintDog } from './dog';
import { place } from './figure';
import { LEAP, sceneOf, YARD, type Scene } from './script';
import { drawPoles, paintWashing } from './washing';
import { paintWreckage } from './wreckage';
import { paintYard } from './yard';

/** It falls on the walls below, ahead of the dog. */
const SHADOW = { x: 130, y: 84, opacity: 0.62 };
/** As it bursts out and as it is caught, for so much of the hero's run. */
const JOLT = { size: 2, run: 10 };
/** Leaves a roof's bright edge alone. */
const EDGE = 2;

export function* paint(): Painting {
  const drawYard = yield* paintYard();
  const dog = yield* paintDog();
  const wreckage = yield* paintWreckage();
  const washing = yield* paintWashing();
  const lastAlive = new WeakMap<Staging, number>();

  function direct(staging: Staging): Scene {
    const { time, isHeroOut } = staging;
    if (!isHeroOut) lastAlive.set(staging, time);
    return sceneOf(staging, time - (lastAlive.get(staging) ?? 0));
  }

  function drawOnWalls(pen: ScreenPen, staging: Staging, scene: Scene): void {
    const { context } = pen;
    const { act, pose } = scene;
    context.save();
    context.beginPath();
    for (const { x, y, width, height } of staging.blocks)
      if (pen.sees(x, y, width, height)) context.rect(x, y + EDGE, width, height - EDGE);
    context.clip();
    wreckage.drawCracks(pen, staging, scene);
    if (act === 'chasing')
      pen.faded(SHADOW.opacity, () =>
        place(pen, dog.shadowOf(pose), pose.x + SHADOW.x, pose.y + SHADOW.y),
      );
    context.restore();
  }

  return {
    drawsGround: false,
    behind(context, staging) {
      const pen = new ScreenPen(context, staging.screen);
      drawPoles(pen, staging);
      // Here a bark can hide no ledge.
      wreckage.drawBark(pen, direct(staging));
    },
    amid(context, staging) {
      const pen = new ScreenPen(context, staging.screen);
      const scene = direct(staging);
      const { act, pose, progress } = scene;
      drawYard(pen, staging, scene);
      washing.drawLine(pen, staging, scene);
      if (act === 'lurking') return;
      drawOnWalls(pen, staging, scene);
      wreckage.drawAir(pen, staging, scene);
      dog.draw(context, pose);
      if (act === 'hung') washing.drawStars(pen, staging, scene);
      const jolts = [staging.from + YARD.post - YARD.notice, LEAP.run];
      if (!staging.isHeroOut && jolts.some((at) => progress > at && progress < at + JOLT.run))
        staging.shake(JOLT.size);
    },
  };
}
