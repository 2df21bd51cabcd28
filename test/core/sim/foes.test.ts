// Rats, drones, crows and vents.

import type { Box } from '../../../src/core/physics/box';
import { range } from '../../../src/core/physics/numbers';
import { RULES } from '../../../src/core/rules/rules';
import { px, seconds, TILE } from '../../../src/core/rules/units';
import { isHeadingLeft, ventPhase } from '../../../src/core/sim/hazards';
import { Scene } from '../support/scene';

const middleX = (box: Box) => box.x + box.width / 2;
const middleY = (box: Box) => box.y + box.height / 2;
const extent = (values: number[]) => [Math.min(...values), Math.max(...values)];

/** Where a hazard is on each tick of 10 s, while a steered hero stands and watches. */
function watch(drawing: string, kind: string) {
  const scene = new Scene(drawing, { steering: true });
  return range(1, seconds(10)).map(() => scene.step().hitBox(kind)!);
}

describe('a rat', () => {
  const RAT = `
    .@......R......F
    ################`;

  test.each([
    ['the end of its range', RAT, 104, 168],
    ['an edge', '.@......R......F\n###....###....##', 120, 152],
    ['a wall or spikes', '.@....#.R^.....F\n################', 120, 136],
  ])('turns round at %s', (_name, drawing, left, right) => {
    expect(extent(watch(drawing, 'rat').map(middleX))).toEqual([px(left), px(right)]);
  });

  test('walks at a steady pace, facing the way that it goes', () => {
    const scene = new Scene(RAT, { steering: true });
    const rat = scene.thing('rat');
    const { world } = scene.run;
    for (let tick = 0; tick < seconds(5); tick++) {
      const left = isHeadingLeft(RULES, rat, Math.floor(world.clockOf(world.current, rat)));
      const { x } = scene.hitBox('rat')!;
      expect(scene.step().hitBox('rat')!.x - x).toBe(left ? -RULES.rat.speed : RULES.rat.speed);
    }
  });

  test('hurts when run into', () => {
    expect(new Scene(RAT).toEnd().state).toMatchObject({ hits: 1, lastHarm: 'rat' });
  });

  test('is stomped from above, for points, a bounce and the air jump', () => {
    const scene = new Scene(RAT).dropAt(130, 0, RULES.terminalSpeed);
    scene.hero.airJumps = 0;
    scene.untilTold('stomp');
    expect([scene.told('stomp')[0]!.value, scene.hero.airJumps]).toEqual([50, 1]);
    expect(scene.hitBox('rat')).toBeNull();
    expect(scene.peakAbove(TILE)).toBeGreaterThan(2);
    expect(scene.toEnd().state).toMatchObject({ hits: 0, tally: { stomps: 1 } });
  });

  test.each([1, 2, 3, 4])('allows at least 7 ticks in a row for a stomp at tier %i', (tier) => {
    const far = `.@${'.'.repeat(10)}R......F\n${'#'.repeat(20)}`;
    const outcomes = range(0, 80).map((tick) =>
      new Scene(far, { tier }).step(tick).press().toEnd().count('stomp'),
    );
    expect(outcomes.join('')).toContain('1111111');
  });

  test('is not stomped from below, through a girder', () => {
    const scene = new Scene('........R......\n.......===.....\n.@............F\n###############');
    scene.dropAt(132, 26, -RULES.jumpSpeed).step(4);
    expect([scene.count('stomp'), scene.state.lastHarm]).toEqual([0, 'rat']);
  });
});

describe('a drone', () => {
  const ROOF = '.@..........F\n#############';

  test.each([
    ['sideways', '.............\n.....--D-....\n.............', [88, 136], [24, 24]],
    ['up and down', '.......|.....\n.......D.....\n.......|.....', [120, 120], [8, 40]],
    ['nowhere, and so bobs', '.............\n.......D.....\n.............', [120, 120], [21, 27]],
  ])('follows a path that leads %s', (_name, sky, xs, ys) => {
    const boxes = watch(`${sky}\n${ROOF}`, 'drone');
    expect(extent(boxes.map(middleX))).toEqual(xs.map(px));
    expect(extent(boxes.map(middleY))).toEqual(ys.map(px));
  });

  test.each([1, 2, 3, 4])('is where it is drawn as a hero of tier %i arrives', (tier) => {
    const scene = new Scene(`.....--D-....\n.............\n${ROOF}`, { tier }).runTo(120);
    expect(middleX(scene.hitBox('drone')!)).toBe(px(120));
  });

  test('is there after a hit has cost time, too', () => {
    const scene = new Scene(`.......--D-..\n.\n.\n.\n${ROOF.replace('@.', '@^')}`).runTo(152);
    expect([scene.state.hits, middleX(scene.hitBox('drone')!)]).toEqual([1, px(152)]);
  });

  test('cannot be stomped', () => {
    const scene = new Scene(`.......D.....\n${ROOF}`).dropAt(114, -6, RULES.terminalSpeed);
    expect(scene.untilTold('hit').state.lastHarm).toBe('drone');
  });
});

describe('a crow', () => {
  const CROW = `
    ${'.'.repeat(40)}
    .${'='.repeat(39)}
    .@${'.'.repeat(28)}C........F
    ${'#'.repeat(40)}`;

  test.each([1, 2, 3, 4])('is announced at least 1.2 s before it hits at tier %i', (tier) => {
    const scene = new Scene(CROW, { tier });
    expect(scene.hitBox('crow')).toBeNull();
    const warned = scene.untilTold('warning').state.tick;
    expect(scene.untilTold('hit').state.tick - warned).toBeGreaterThanOrEqual(seconds(1.2));
    expect([scene.toEnd().state.lastHarm, scene.count('warning')]).toEqual(['crow', 1]);
  });

  test('flies at the height of the last ledge, not of a jump from it', () => {
    const height = (scene: Scene) => middleY(scene.untilTold('warning').hitBox('crow')!);
    const low = height(new Scene(CROW));
    expect(Math.abs(px(48 - 9) - low)).toBeLessThanOrEqual(px(3));
    expect(height(new Scene(CROW).runTo(296).press())).toBe(low);
    expect(height(new Scene(CROW).press(12))).toBe(low - 2 * TILE);
  });

  test('keeps that height, so that changing ledge dodges it', () => {
    const { state } = new Scene(CROW).untilTold('warning').press(12).toEnd();
    expect(state).toMatchObject({ outcome: 'finished', hits: 0 });
  });

  test('has a jitter of its own, the same on every run', () => {
    const jitters = () =>
      new Scene('.@...CCCCCC.F\n#############').run.world.current.things.map((c) => c.offset);
    expect(new Set(jitters()).size).toBe(6);
    expect(jitters()).toEqual(jitters());
  });

  describe('when steering', () => {
    function warned(waitTicks: number) {
      const scene = new Scene(CROW, { steering: true }).step(waitTicks);
      scene.steer = 1;
      return scene.untilTold('warning');
    }
    const ticksToHit = (scene: Scene) => -scene.state.tick + scene.untilTold('hit').state.tick;

    test.each([0, seconds(20)])('waits for a hero that dawdled for %i ticks', (waitTicks) => {
      const ticks = ticksToHit(warned(waitTicks));
      expect(ticks).toBeGreaterThanOrEqual(seconds(1.2));
      expect(ticks).toBeLessThanOrEqual(seconds(1.5));
    });

    test('hurts wherever it is met, also by a hero that backed away', () => {
      const scene = warned(0);
      scene.steer = -1;
      scene.step(seconds(1)).steer = 0;
      expect(scene.untilTold('hit').state.lastHarm).toBe('crow');
    });

    test('gives a full warning to a hero that turns up right beside it', () => {
      const scene = new Scene(CROW, { steering: true }).dropAt(480, 48).untilTold('warning');
      expect(ticksToHit(scene)).toBeGreaterThanOrEqual(seconds(1.2));
    });
  });
});

describe('a vent', () => {
  const VENT = `
    .@....................!....F
    ############################`;

  test('fires, rests and warns for a second each, and hurts only while it fires', () => {
    const scene = new Scene(VENT, { steering: true });
    const { world } = scene.run;
    const vent = scene.thing('vent');
    const phase = () => ventPhase(RULES, vent, Math.floor(world.clockOf(world.current, vent)));
    scene.until(() => phase() === 'warning').until(() => phase() === 'fire');
    const seen = range(1, seconds(6)).map(() => {
      const now = [phase(), scene.hitBox('vent') !== null];
      scene.step();
      return now;
    });
    const cycle = [
      ['fire', true],
      ['rest', false],
      ['warning', false],
    ].flatMap((now) => range(1, seconds(1)).map(() => now));
    expect(seen).toEqual([...cycle, ...cycle]);
  });

  test.each([1, 2, 3, 4])('"!" catches a hero of tier %i, and ":" lets it by', (tier) => {
    expect(new Scene(VENT, { tier }).toEnd().state.lastHarm).toBe('vent');
    const spent = new Scene(VENT.replace('!', ':'), { tier }).toEnd();
    expect([spent.state.hits, spent.count('grazing')]).toEqual([0, 0]);
  });

  test('is cleared by a held jump', () => {
    expect(new Scene(VENT).runTo(320).press(30).toEnd().state.hits).toBe(0);
  });
});
