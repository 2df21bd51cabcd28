// The demolition: past the hoardings, down with one block after another, and along the fallen chimney.

import type { Painting } from '../art';
import { ScreenPen } from '../shapes';
import { paintChimney } from './chimney';
import { paintCondemned } from './condemned';
import { paintDust } from './rubble';
import { paintShells } from './shells';
import { paintWreckingBall } from './wrecking-ball';

export function* paint(): Painting {
  const farDust = yield* paintDust('far');
  const nearDust = yield* paintDust('near');
  const shells = yield* paintShells();
  const condemned = yield* paintCondemned(farDust, nearDust, shells.rooms);
  const wreckingBall = yield* paintWreckingBall();
  const chimney = yield* paintChimney(farDust, nearDust);
  return {
    drawsGround: true,
    behind(context, staging) {
      const { blocks, girders, lifts, from, time } = staging;
      const pen = new ScreenPen(context, staging.screen);
      const sinking = lifts.filter(({ trip }) => trip > 0);
      const struck = sinking[0];

      chimney.drawStanding(pen, staging);
      condemned.drawFarRow(pen, staging);
      if (struck) wreckingBall.drawCrane(pen, struck);
      for (const lift of sinking) condemned.drawPlume(pen, staging, lift);
      for (const block of blocks) {
        if (block.x === from) shells.drawHoarding(pen, block, time);
        else shells.drawBehind(pen, block);
      }
      for (const girder of girders) shells.drawScaffold(pen, girder);
      for (const lift of lifts) if (lift.trip <= 0) shells.drawHoist(pen, lift);
      for (const block of blocks) shells.drawShell(pen, block);
      sinking.forEach((lift, index) => condemned.drawBlock(pen, staging, lift, index));
      chimney.drawWreck(pen, staging);
      if (struck) wreckingBall.drawBall(pen, staging, struck);
    },
  };
}
