import { Camera } from '../../../src/app/view/camera';
import { RunSubject } from '../../../src/app/view/subject';
import { fitViewport, type Viewport } from '../../../src/app/view/viewport';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { allRooms } from '../../../src/core/courses/endless/rooms';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { readLevel } from '../../../src/core/level/read-level';
import { range } from '../../../src/core/physics/numbers';
import { PIXEL, seconds } from '../../../src/core/rules/units';
import { RULESET_2 as ruleset } from '../../../src/core/rulesets/v2';
import { Jump, RUNNING, type Input, type Steer } from '../../../src/core/sim/input';
import { PressPlayer, type Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { levelOfRoom } from '../../support/endless';

const SCREENS = {
  upright: fitViewport(1170, 2532),
  sideways: fitViewport(2532, 1170),
  'the lowest possible': fitViewport(1136, 624),
};

/** Films a run, with some frames to each tick. */
function film(
  run: Run,
  viewport: Viewport,
  inputAt: (tick: number) => Input,
  { ticks = Infinity, framesPerTick = 1 } = {},
) {
  const camera = new Camera();
  const subject = new RunSubject(run);
  camera.fit(viewport);
  const frames = [];
  while (run.state.outcome === 'running' && run.state.tick < ticks) {
    subject.remember();
    const wasGrounded = run.state.hero.grounded;
    run.step(inputAt(run.state.tick));
    for (const frame of range(1, framesPerTick)) {
      subject.read({ blend: frame / framesPerTick });
      camera.follow(subject, { elapsed: 1 / framesPerTick });
    }
    const { hero } = run.state;
    frames.push({
      x: camera.x,
      y: camera.y,
      heroX: subject.x - camera.x,
      heroY: subject.y - camera.y,
      landing: hero.grounded && !wasGrounded ? { x: hero.x / PIXEL, y: hero.y / PIXEL } : null,
      room: run.world.current.plan.room,
    });
  }
  return { frames, bands: camera.bands(run.world.steering) };
}

function playing(presses: Iterable<Press>) {
  const player = new PressPlayer(presses);
  return (tick: number) => RUNNING[player.jumpAt(tick)];
}

function filmNight(seed: number, viewport: Viewport) {
  const run = new Run(new EndlessCourse(seed, { ruleset, metres: 1500 }));
  return film(run, viewport, playing(provenLine(seed, { ruleset })));
}

function levelOf(...rows: string[]) {
  return new LevelCourse(readLevel(['whisker level 1', 'map', ...rows].join('\n')));
}

describe.each(Object.entries(SCREENS))('on %s screen', (_name, viewport) => {
  const films = [
    ...[1, 2].map((seed) => ({
      name: `seed ${seed}`,
      ...film(
        new Run(new EndlessCourse(seed, { metres: 3500 })),
        viewport,
        playing(provenLine(seed)),
      ),
    })),
    ...[3, 4].map((seed) => ({ name: `night ${seed}`, ...filmNight(seed, viewport) })),
    ...[...allRooms(), ...allRooms({ ruleset })].map(({ name, level, proofs }) => {
      const tier = level.tiers.at(-1)!;
      return {
        name,
        ...film(
          new Run(new LevelCourse(levelOfRoom(name), tier)),
          viewport,
          playing(proofs[tier]!),
        ),
      };
    }),
  ];

  test('the hero stays within both bands', () => {
    for (const { frames, bands } of films) {
      const outside = frames.filter(
        ({ heroX, heroY }) =>
          heroX < bands.left || heroX > bands.right || heroY < bands.top || heroY > bands.bottom,
      );
      expect(outside).toEqual([]);
    }
  });

  test('each landing is in view for the last half second before it', () => {
    const unseen = films.flatMap(({ name, frames }) =>
      frames.flatMap(({ landing, room }, index) => {
        const before = frames.slice(Math.max(0, index - seconds(0.5)), index);
        const isHidden = ({ x, y }: { x: number; y: number }) =>
          landing &&
          (landing.x > x + viewport.width || landing.y < y || landing.y > y + viewport.height - 2);
        return before.some(isHidden) ? [`${room ?? name}, tick ${index}`] : [];
      }),
    );
    expect(unseen).toEqual([]);
  });

  test('the view never jerks', () => {
    const jerks = films.flatMap(({ name, frames }) =>
      frames.slice(2).flatMap(({ y, room }, index) => {
        const change = y - 2 * frames[index + 1]!.y + frames[index]!.y;
        return Math.abs(change) > 3 ? [`${room ?? name}, tick ${index}: ${change}`] : [];
      }),
    );
    expect(jerks).toEqual([]);
  });

  test('jumps on a level roof, even double ones, move neither the view nor the hero across it', () => {
    const roof = levelOf(`@${'.'.repeat(58)}f`, '#'.repeat(60));
    const { frames } = film(
      new Run(roof),
      viewport,
      playing([
        [20, 25],
        [70, 100],
        [150, 170],
        [174, 200],
      ]),
    );
    expect(Math.min(...frames.map(({ heroY }) => heroY))).toBeLessThan(viewport.groundY - 100);
    expect(new Set(frames.map(({ y }) => y)).size).toBe(1);
    expect(new Set(frames.map(({ heroX }) => heroX))).toEqual(new Set([viewport.heroX]));
  });
});

test.each([5, 6, 7])('upright, nine tenths of night %i uses over 40%% of the height', (seed) => {
  const { upright } = SCREENS;
  const shares = filmNight(seed, upright)
    .frames.map(({ heroY }) => heroY / upright.height)
    .sort((a, b) => a - b);
  const [high, low] = [0.05, 0.95].map((share) => shares[Math.floor(share * shares.length)]!);
  expect(low! - high!).toBeGreaterThan(0.4);
  // The bottom quarter is the thumb's.
  expect(low).toBeLessThanOrEqual(0.76);
});

test('a hit carries the hero back across the screen, and then the camera lets it catch up', () => {
  const viewport = SCREENS.sideways;
  const { frames, bands } = film(
    new Run(levelOf(`@....^${'.'.repeat(33)}f`, '#'.repeat(40))),
    viewport,
    playing([]),
  );
  const furthestBack = Math.min(...frames.map(({ heroX }) => heroX));
  expect(furthestBack).toBeLessThan(viewport.heroX - 3);
  expect(furthestBack).toBeGreaterThanOrEqual(bands.left);
  expect(frames.at(-1)!.heroX).toBe(viewport.heroX);
});

test('the view is the same, to a pixel or two, at twice the refresh rate', () => {
  const [slow, fast] = [1, 2].map(
    (framesPerTick) =>
      film(
        new Run(new EndlessCourse(1, { metres: 600 })),
        SCREENS.sideways,
        playing(provenLine(1)),
        { framesPerTick },
      ).frames,
  );
  expect(
    Math.max(...slow!.map(({ y }, index) => Math.abs(y - fast![index]!.y))),
  ).toBeLessThanOrEqual(2);
  expect(fast!.map(({ x }) => x)).toEqual(slow!.map(({ x }) => x));
});

test('a steered hero sees more of where it is heading, and never past the edge of the level', () => {
  const viewport = SCREENS.sideways;
  const run = new Run(levelOf(`@${'.'.repeat(118)}f`, '#'.repeat(120)), { steering: true });
  const steerAt = (tick: number): Steer => (tick < 600 ? 1 : -1);
  const { frames, bands } = film(
    run,
    viewport,
    (tick) => ({ jump: Jump.Released, steer: steerAt(tick) }),
    { ticks: 1300 },
  );
  expect(frames[590]!.heroX).toBe(bands.left);
  expect(frames[800]!.heroX).toBe(bands.right);
  expect(Math.min(...frames.map(({ x }) => x))).toBe(0);
});
