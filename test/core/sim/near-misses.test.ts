// Rules 2: the grades of hazards and of edges, the claw, the multiplier and Zoomies.

import { range } from '../../../src/core/physics/numbers';
import { GRADES } from '../../../src/core/rules/loop-rules';
import { TIER_COUNT, type Rules } from '../../../src/core/rules/rules';
import { PIXEL, px, seconds } from '../../../src/core/rules/units';
import { RULES } from '../../../src/core/rulesets/v1/numbers';
import { RULES_2 as rules } from '../../../src/core/rulesets/v2/numbers';
import { Scene } from '../support/scene';

const SUBPIXEL = 1 / PIXEL;
const zoomies = rules.zoomies!;

const roof = (along: string, length = 40) => `
  .@..${along.padEnd(length, '.')}F
  ${'#'.repeat(length + 5)}`;

/** Its near edge is at 160 px, and the roofs' tops at 16. */
const alley = (tiles: number) => `
  .@${'.'.repeat(28 + tiles)}F
  ${range(1, 4)
    .map(() => `${'#'.repeat(10)}${'.'.repeat(tiles)}${'#'.repeat(21)}`)
    .join('\n')}`;

function gradesOf({ log }: Scene) {
  return log.flatMap(({ event }) => GRADES.filter((grade) => grade === event));
}

describe('a hazard', () => {
  /** Stands a steered hero this far from the spike's side, and walks away. */
  function passAt(clearance: number) {
    const scene = new Scene(roof('^'), { rules, steering: true }).dropAt(60 - clearance, 16).step();
    scene.steer = -1;
    return scene.step(30);
  }

  test.each([
    [0, 'whisker', 100],
    [2, 'whisker', 100],
    [2 + SUBPIXEL, 'closer', 50],
    [5, 'closer', 50],
    [5 + SUBPIXEL, 'close', 25],
    [10 - SUBPIXEL, 'close', 25],
  ] as const)('missed by %d px is graded %s, and pays %d', (clearance, grade, points) => {
    const scene = passAt(clearance);
    expect([gradesOf(scene), scene.told(grade)[0]!.value]).toEqual([[grade], points]);
  });

  test('missed by more pays nothing, and nor does one that hits', () => {
    expect([gradesOf(passAt(10)), gradesOf(passAt(-SUBPIXEL))]).toEqual([[], []]);
  });

  test('pays once, however often it is passed', () => {
    const scene = passAt(4).dropAt(59, 16).step(30);
    expect(gradesOf(scene)).toEqual(['closer']);
  });

  test('says so when it gives back an air jump that was spent, and only then', () => {
    expect(passAt(4).count('airJumpBack')).toBe(0);
    const scene = new Scene(roof('^'), { rules });
    scene.dropAt(60, 4).hero.airJumps = 0;
    expect(scene.untilTold('airJumpBack').hero.airJumps).toBe(1);
  });
});

describe.each(range(1, TIER_COUNT))('an edge, at speed %i', (tier) => {
  /** What each tick of pressing gives, over an alley. */
  function jumps(tiles: number, under: Rules = rules) {
    return range(1, seconds(1.4)).map((tick) => {
      const scene = new Scene(alley(tiles), { rules: under, tier }).step(tick).press(20).toEnd();
      const takeOff = scene.told('jump')[0]?.tick;
      const [atTakeOff, atLanding] = [true, false].map((isFirst) =>
        scene.log.find(
          (entry) =>
            GRADES.some((grade) => grade === entry.event) && (entry.tick === takeOff) === isFirst,
        ),
      );
      return { scene, isUnhurt: scene.state.hits === 0, atTakeOff, atLanding };
    });
  }

  test('Whisker! is the last 3 ticks of a take-off, and leaving from the roof is Close at most', () => {
    const grades = jumps(4).flatMap(({ atTakeOff }) => atTakeOff?.event ?? []);
    expect(grades.filter((grade) => grade === 'whisker')).toHaveLength(3);
    expect(grades.join(' ')).toMatch(/^(close ){5,6}(closer ){3,4}whisker whisker whisker$/);
  });

  test('a landing by a toe or a claw has a window of about as many', () => {
    const landings = jumps(4)
      .filter(({ scene, isUnhurt }) => isUnhurt && scene.count('airJump') === 0)
      .map(({ atLanding }) => atLanding?.event);
    const whiskers = landings.filter((grade) => grade === 'whisker').length;
    expect(whiskers).toBeGreaterThanOrEqual(2);
    expect(whiskers).toBeLessThanOrEqual(4);
    expect(landings[0]).toBe('whisker');
    expect(landings[landings.length - 1]).toBeUndefined();
  });

  test('the claw saves only what rules 1 would hurt, and costs no ground', () => {
    const [before, after] = [jumps(4, RULES), jumps(4)];
    const clawed = after.filter(
      ({ scene }) =>
        scene.log.find(({ event }) => event === 'claw' || event === 'hit')?.event === 'claw',
    );
    const { tick } = after.find(({ isUnhurt }) => isUnhurt)!.scene.state;
    expect(clawed.length).toBeGreaterThan(0);
    for (const jump of clawed) {
      expect(jump.scene.state).toMatchObject({ hits: 0, tick });
      expect(before[after.indexOf(jump)]!.isUnhurt).toBe(false);
    }
  });
});

test.each([
  [8, 0],
  [8 + SUBPIXEL, 1],
])('a lip that is missed by %d px costs %d hearts', (miss, hits) => {
  const scene = new Scene(alley(2), { rules });
  // With no speed downward after this tick's gravity, so that the miss is exact.
  scene.dropAt(185, 16 + miss, -rules.gravity).step();
  expect(scene.state.hits).toBe(hits);
});

describe('the multiplier and Zoomies', () => {
  /** A spike every 7 tiles, for over two minutes. */
  const SPIKY = roof('^......'.repeat(150), 1060);
  const PERIOD = 7 * 16;

  /** Hops late over each spike, until something is so. */
  function skim(scene: Scene, isDone: (scene: Scene) => unknown, lead = 18) {
    for (let x = 72 - lead; !isDone(scene); x += PERIOD)
      if (scene.hero.x < px(x)) scene.runTo(x).press(1);
    return scene;
  }

  function zooming() {
    const scene = new Scene(SPIKY, { rules });
    skim(scene, ({ tally }) => tally.zoomLeft > 0);
    return scene;
  }

  test('a closer grade fills it faster, and pays by it', () => {
    const passes = (lead: number) =>
      skim(new Scene(SPIKY, { rules }), ({ tally }) => tally.multiplier >= 6, lead);
    const [bold, wary] = [passes(18), passes(24)];
    expect([bold.state.hits, wary.state.hits]).toEqual([0, 0]);
    expect(bold.tally.grazes).toBeLessThan(wary.tally.grazes);
    const paid = bold.log
      .filter(({ event }) => event === gradesOf(bold)[0])
      .map(({ value }) => value);
    expect(paid[paid.length - 1]).toBeGreaterThanOrEqual(4 * paid[0]!);
  });

  test('in Zoomies hazards smash for points, the end is announced, and the multiplier drops half-way', () => {
    const scene = zooming().untilTold('zoomiesEnd');
    const [begun, warned, ended] = (['zoomies', 'zoomiesEnding', 'zoomiesEnd'] as const).map(
      (event) => scene.told(event)[0]!.tick,
    );
    expect([ended! - begun!, ended! - warned!]).toEqual([seconds(6), seconds(1.5)]);
    expect(scene.told('smash').map(({ value }) => value)).toContain(8 * zoomies.smashPoints);
    expect(scene.state).toMatchObject({ hits: 0, tally: { multiplier: 4 } });
  });

  test('wherever they end, the next hazard is smashed or far enough to jump', () => {
    for (const zoomLeft of range(1, 60)) {
      const scene = new Scene(SPIKY, { rules });
      scene.tally.zoomLeft = zoomLeft;
      scene.untilTold('hit');
      const warning = scene.state.tick - scene.told('zoomiesEnd')[0]!.tick;
      expect(warning).toBeGreaterThanOrEqual(seconds(0.6));
    }
  });

  test('they come round again, but are never more than a fifth of a run', () => {
    const scene = skim(new Scene(SPIKY, { rules }), ({ tally }) => tally.zoomies === 4).untilTold(
      'zoomiesEnd',
    );
    for (const [index, { tick }] of scene.told('zoomiesEnd').entries())
      expect(((index + 1) * zoomies.ticks) / tick).toBeLessThanOrEqual(1 / 5);
  });

  test('fish fly to the cat only in Zoomies', () => {
    const caught = [0, zoomies.ticks].map((zoomLeft) => {
      const scene = new Scene(`......o\n.\n.${roof('')}`, { rules });
      scene.tally.zoomLeft = zoomLeft;
      return scene.toEnd().tally.fish;
    });
    expect(caught).toEqual([0, 1]);
  });

  test('a rat still bounces the cat, and a wall still hurts and ends them', () => {
    const onRat = (zoomLeft: number) => {
      const scene = new Scene(roof('....r'), { rules });
      scene.tally.zoomLeft = zoomLeft;
      return scene.runTo(116).dropAt(126, 2).untilTold('stomp').hero;
    };
    expect(onRat(zoomies.ticks)).toEqual(onRat(0));

    const scene = new Scene(roof('#'), { rules });
    scene.tally.zoomLeft = zoomies.ticks;
    expect(scene.untilTold('hit').state).toMatchObject({
      lastHarm: 'wall',
      tally: { zoomLeft: 0 },
    });
  });
});
