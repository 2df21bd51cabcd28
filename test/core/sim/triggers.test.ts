// Checkpoints, hints, doors and the finish.

import { px, seconds, TILE } from '../../../src/core/rules/units';
import { Run } from '../../../src/core/sim/run';
import { FLAT, Scene } from '../support/scene';

test('the finish is a line, crossed at any height, and a metre is a tile', () => {
  const running = new Scene(FLAT).toEnd().state;
  const jumping = new Scene(FLAT).runTo(1560).press(30).state;
  expect(running).toMatchObject({ outcome: 'finished', metres: 98 });
  expect(jumping).toMatchObject({ outcome: 'finished', tick: running.tick });
  expect(jumping.hero.grounded).toBe(false);
});

describe('checkpoints', () => {
  const TWO = `
    .@...+.......+...........F
    ################........##`;

  test('each is taken once, even from the air, and the latest is kept', () => {
    const scene = new Scene(TWO);
    expect(scene.runTo(60).state.checkpoint).toBeNull();
    expect(scene.press(30).state.checkpoint).toEqual(scene.course.checkpoints[0]);
    expect(scene.toEnd().state.checkpoint).toEqual(scene.course.checkpoints[1]);
    expect(scene.count('checkpoint')).toBe(2);
  });

  test('a run from one starts there at full speed, and can start there again', () => {
    const first = new Scene(TWO).toEnd();
    const from = first.state.checkpoint!;
    const second = new Run(first.course, { from });
    expect(second.state).toMatchObject({ hearts: 3, hero: { x: px(216), y: TILE, vx: px(2) } });
    expect(second.play([])).toMatchObject({ outcome: 'dead', checkpoint: from });
  });
});

test.each([1, 4])('a hint is in reach for 2.5 s from its place at tier %i', (tier) => {
  const scene = new Scene(`${FLAT.replace('@...', '@..?')}\nhint Tap to jump`, { tier });
  const isShown = ({ run, hero }: Scene) =>
    run.world.current
      .thingsNear(hero.x)
      .some(({ text, left, right }) => text === 'Tap to jump' && left <= hero.x && hero.x <= right);
  const { tick } = scene.until(isShown).state;
  expect(tick).toBe(new Scene(FLAT, { tier }).runTo(72).state.tick);
  expect(
    Math.abs(scene.until(() => !isShown(scene)).state.tick - tick - seconds(2.5)),
  ).toBeLessThan(2);
});

describe('a door', () => {
  const HOUSE = `
    .@.o...N......F
    ###############
    door Cellar
    area cellar
    map
    ..........
    ..@.o....F
    ##########`;

  test('leads to the start of its area, whose finish leads back to it', () => {
    const scene = new Scene(HOUSE).untilTold('door');
    expect(scene.state).toMatchObject({ area: 1, hero: { x: px(40), y: px(32) } });
    scene.untilTold('door');
    expect(scene.state).toMatchObject({ area: 0, hero: { x: px(120), y: px(16) } });
    expect(scene.toEnd().state).toMatchObject({ outcome: 'finished', metres: 13 + 7 });
    expect([scene.count('door'), scene.count('finish'), scene.tally.fish]).toEqual([2, 1, 2]);
  });

  test('returns the hero in one fixed state, however the area was left', () => {
    const inside = () => new Scene(HOUSE).untilTold('door');
    const tumbling = inside().runTo(120).press(5).step().press(3).untilTold('door');
    expect(tumbling.hero).toEqual(inside().untilTold('door').hero);
  });

  test('is entered by a low hop, and passed by a high jump', () => {
    expect(new Scene(HOUSE).runTo(114).press().toEnd().count('door')).toBe(2);
    expect(new Scene(HOUSE).runTo(90).press(20).toEnd().count('door')).toBe(0);
  });

  test('does not take back a running hero that is knocked back through it', () => {
    const scene = new Scene(`.......##\n${HOUSE.replace('N.', 'N#')}`).toEnd();
    expect([scene.state.hits, scene.count('door')]).toEqual([1, 2]);
  });

  test('takes a steered hero from either side', () => {
    const scene = new Scene(HOUSE, { steering: true }).dropAt(160, 16);
    scene.steer = -1;
    expect(scene.untilTold('door').state.area).toBe(1);
  });

  test('does not take back a steered hero that stands in it or walks off either way', () => {
    for (const steer of [-1, 0, 1] as const) {
      const scene = new Scene(HOUSE, { steering: true });
      scene.steer = 1;
      scene.untilTold('door').untilTold('door').steer = steer;
      expect(scene.step(30).count('door')).toBe(2);
    }
  });
});
