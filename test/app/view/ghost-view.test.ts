import './page-for-easeljs';
import { Cat } from '../../../src/app/view/cat';
import { toPixels, type FrameContext } from '../../../src/app/view/frame-context';
import { FADE_TICKS, GHOST_ALPHA, GhostView } from '../../../src/app/view/ghost-view';
import { FLAT, Scene } from '../../core/support/scene';
import { atlas } from './scenery/recording-canvas';

function race() {
  const [player, rival] = [new Scene(FLAT), new Scene(FLAT)];
  const cat = new Cat(atlas.image);
  const ghost = new GhostView(cat, rival.run);
  const look = (tick = 0, blend = 1) => {
    ghost.update({ run: player.run, tick } as FrameContext, { elapsed: 1, blend });
    return cat.visible ? { sprite: cat.animation, x: cat.x, alpha: cat.alpha } : undefined;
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
