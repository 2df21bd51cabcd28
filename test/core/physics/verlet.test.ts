import { range } from '../../../src/core/physics/numbers';
import { VerletChain } from '../../../src/core/physics/verlet';

function levelChain(friction: number, bothEndsPinned = false) {
  const chain = new VerletChain({
    bodies: 5,
    gravity: 0.1,
    friction,
    passes: bothEndsPinned ? 8 : 1,
  });
  chain.linkLength = bothEndsPinned ? 11 : 10;
  for (const index of range(0, 4))
    chain.place(index, index * 10, 0, index === 0 || (bothEndsPinned && index === 4));
  return chain;
}

function settle(chain: VerletChain, steps: number) {
  range(1, steps).forEach(() => chain.step());
  return chain.bodies;
}

test('a chain held at one end comes to hang straight down from it', () => {
  const bodies = settle(levelChain(0.1), 1000);
  expect(bodies.map(({ x, y }) => [Math.round(x) + 0, Math.round(y)])).toEqual([
    [0, 0],
    [0, 10],
    [0, 20],
    [0, 30],
    [0, 40],
  ]);
});

test('friction slows its swing', () => {
  const tipAfter = (friction: number) => settle(levelChain(friction), 30)[4]!;
  expect(tipAfter(0.3).y).toBeLessThan(tipAfter(0).y / 2);
});

test('however hard its end is pulled, no link stretches', () => {
  const chain = levelChain(0.1);
  chain.place(0, -500, 300, true);
  const bodies = settle(chain, 1);
  for (const index of range(1, 4)) {
    const [near, far] = [bodies[index - 1]!, bodies[index]!];
    expect(Math.hypot(far.x - near.x, far.y - near.y)).toBeCloseTo(10);
  }
});

test('a chain held at both ends sags evenly between them', () => {
  const [left, second, middle, fourth, right] = settle(levelChain(0.1, true), 500);
  expect([left, right]).toMatchObject([
    { x: 0, y: 0 },
    { x: 40, y: 0 },
  ]);
  expect(middle!.y).toBeGreaterThan(second!.y);
  expect(second!.y).toBeGreaterThan(3);
  expect(second!.y).toBeCloseTo(fourth!.y, 0);
});
