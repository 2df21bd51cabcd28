import type { Atlas } from '../../../src/app/view/atlas';
import { FADE_TICKS, GHOST_ALPHA, GhostView } from '../../../src/app/view/ghost-view';
import { toPixels, type Shot } from '../../../src/app/view/shot';
import { FLAT, Scene } from '../../core/support/scene';

type Drawn = { sprite: string; x: number; alpha: number };

function race() {
  const [player, rival] = [new Scene(FLAT), new Scene(FLAT)];
  let drawn: Drawn | undefined;
  const draw = (context: CanvasRenderingContext2D, sprite: string, x: number) =>
    (drawn = { sprite, x, alpha: context.globalAlpha });
  const ghost = new GhostView({ draw } as unknown as Atlas, rival.run);
  const look = (tick = 0, blend = 1) => {
    drawn = undefined;
    const shot = { run: player.run, tick, originX: 0 } as Shot;
    ghost.draw({} as CanvasRenderingContext2D, shot, { elapsed: 1, blend });
    return drawn as Drawn | undefined;
  };
  return { player, rival, ghost, look };
}

test('it appears when its run starts, and is drawn between that run’s ticks', () => {
  const { rival, ghost, look } = race();
  expect(look()).toBeUndefined();
  const before = rival.step(60).hero.x;
  ghost.subject.remember();
  rival.step();
  expect([look(0, 0)?.x, look(0, 1)?.x]).toEqual([before, rival.hero.x].map(toPixels));
});

test('it flips on an air jump, though it hears no events', () => {
  const { rival, look } = race();
  rival.step(10).press(8).step(4).press();
  expect(look()?.sprite).toBe('cat-flip');
});

test('it is hidden while the player is in another area', () => {
  const { player, rival, look } = race();
  rival.step();
  player.state.area = 1;
  expect(look()).toBeUndefined();
});

test('it fades when its run ends', () => {
  const { rival, look } = race();
  rival.step();
  expect(look()?.alpha).toBe(GHOST_ALPHA);
  rival.until(({ state }) => state.outcome !== 'running');
  expect(look(FADE_TICKS / 2)?.alpha).toBe(GHOST_ALPHA / 2);
  expect(look(FADE_TICKS)).toBeUndefined();
});
