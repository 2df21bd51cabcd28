import './page-for-easeljs';
import type { FrameContext } from '../../../src/app/view/frame-context';
import { FADE_TICKS, GHOST_ALPHA, GhostView } from '../../../src/app/view/ghost-view';
import { Tile } from '../../../src/core/content/tiles';
import { CABLE } from '../../../src/core/rules/toys';
import { px } from '../../../src/core/rules/units';
import { FLAT, Scene } from '../../core/support/scene';
import { atlas } from './scenery/recording-canvas';

const written: string[] = [];
const context = {
  measureText: (text: string) => ({ width: 5 * text.length }),
  fillRect: () => undefined,
  fillText: (text: string) => written.push(text),
};
const SCREEN = { left: 1000, right: 1270, top: -200, bottom: 200, heroX: 1040, heroY: 0 };

function race() {
  const [player, other] = [new Scene(FLAT), new Scene(FLAT)];
  const place = { ahead: px(60), y: 0 };
  const rival = {
    name: '猫 <b>',
    gap: 320,
    isAhead: true,
    isRunning: true,
    state: other.state,
    place,
    lastPlace: place,
  };
  const view = new GhostView(atlas.image, rival);
  const { cat, tag } = view;
  tag.image = { getContext: () => context } as never;
  const look = (tick = 0, blend = 1) => {
    view.update({ run: player.run, tick, ...SCREEN } as FrameContext, { elapsed: 1, blend });
    return cat.visible ? { sprite: cat.animation, x: view.x + cat.x, alpha: cat.alpha } : undefined;
  };
  const moveTo = (pixels: number) => (rival.place = { ahead: px(pixels), y: 0 });
  const says = () => (tag.visible ? tag.words.join(' ') : undefined);
  player.step();
  return { player, other, rival, view, tag, look, moveTo, says };
}

test('it is drawn between ticks, and thins as it passes the hero', () => {
  const { look, moveTo } = race();
  moveTo(0);
  expect([0, 0.5, 1].map((blend) => look(0, blend)?.x)).toEqual([1100, 1070, 1040]);
  expect(look(0, 0)?.alpha).toBe(GHOST_ALPHA);
  expect(look(0, 1)?.alpha).toBeLessThan(GHOST_ALPHA / 2);
});

test('it flips on an air jump, though it hears no events', () => {
  const { other, look } = race();
  other.step(10).press(8).step(4).press();
  expect(look()?.sprite).toBe('cat-flip');
});

test('it hangs under a cable and holds an umbrella, as the hero does', () => {
  const { other, view, look } = race();
  const { hero } = other.step();
  look();
  expect([view.cat.scaleY, view.umbrella.visible]).toEqual([1, false]);
  Object.assign(hero, { footing: Tile.Cable, hanging: true, y: hero.ledgeY + CABLE.hang });
  hero.umbrella = true;
  look();
  expect(view.cat.scaleY).toBe(-1);
  expect(view.umbrella).toMatchObject({ visible: true, x: view.cat.x, alpha: view.cat.alpha });
});

test('its tag keeps under the roof while the cats are on a ledge above', () => {
  const { player, other, tag, look } = race();
  look();
  const onTheRoof = tag.y;
  player.hero.ledgeY = other.hero.ledgeY = player.hero.ledgeY - px(80);
  look(1);
  expect(tag.y).toBe(onTheRoof);
});

test('it is hidden while the player is in another area', () => {
  const { player, look } = race();
  player.state.area = 1;
  expect(look()).toBeUndefined();
});

test('off the screen, its tag waits at that edge with the name and the gap', () => {
  const { rival, tag, look, moveTo, says } = race();
  look();
  expect([says(), written]).toEqual(['猫 <b> +320', expect.arrayContaining([rival.name])]);
  moveTo(400);
  look(20);
  expect([says(), tag.x + tag.width]).toEqual(['猫 <b> +320 →', 268]);
  Object.assign(rival, { isAhead: false, gap: -75 });
  moveTo(-100);
  look(21);
  expect(says()).toBe('YOU LEAD!');
  look(200);
  expect([says(), tag.x]).toEqual(['← 猫 <b> -75', 2]);
});

test('it fades when its run ends, and leaves its score to chase until that is passed', () => {
  const { rival, look, says } = race();
  look();
  rival.isRunning = false;
  expect(look(FADE_TICKS / 2)?.alpha).toBe(GHOST_ALPHA / 2);
  expect([look(FADE_TICKS), says()]).toEqual([undefined, '猫 <b> +320 →']);
  Object.assign(rival, { isAhead: false, gap: -25 });
  look(100);
  expect(says()).toBe('猫 <b> beaten!');
  look(300);
  expect(says()).toBeUndefined();
});
