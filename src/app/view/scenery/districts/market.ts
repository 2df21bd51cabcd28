// The night market: pagodas, lanterns and neon under wine-dark peaks.

import { Curve, sagAt } from '../curves';
import type { Mason } from '../mason';
import type { Theme } from '../theme';

/** A roof whose tips turn up. */
function eaves(mason: Mason, x: number, width: number, ridge: number): Mason {
  const { level } = mason;
  for (const side of [-1, 1]) mason.at(x + (side * width) / 2, level + 1).line(side * 2, 2);
  return mason
    .at(x, level)
    .tier(2, width - 2, width)
    .tier(width / 5, width, ridge, Curve.Flared);
}

function pagoda(mason: Mason): void {
  mason.at(0, 10).walls(28, 2);
  for (let width = 42; width > 20; width -= 5) {
    eaves(mason, 0, width, width - 20).tier(6, width - 19);
    mason.patch(3, 4, mason.light());
  }
  eaves(mason, 0, 20, 2).tier(3, 3).tier(10, 1);
}

function peak(mason: Mason): void {
  const height = mason.between(60, 100);
  mason.at(0, -20);
  for (let width = 150; width > 0; width -= 25) {
    const rise = (height / 6) * (mason.between(5, 15) / 10);
    mason.tier(rise, width, width - mason.between(16, 25), Curve.Straight, mason.between(-7, 7));
  }
}

function wheel(mason: Mason): void {
  const [hub, radius, cars] = [44, 38, 16];
  mason
    .at(-20, -20)
    .line(20, hub + 20)
    .line(20, -hub - 20);
  for (let car = 0; car < cars; car++) {
    const angle = (car / cars) * 2 * Math.PI;
    const [x, y] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    const chord = (2 * Math.PI) / cars;
    mason
      .at(0, hub)
      .line(x, y)
      .line(-y * chord - x * 0.08, x * chord - y * 0.08);
    mason.at(x, hub + y).lamp(2);
  }
}

function lanterns(mason: Mason, level: number): void {
  const [span, sag] = [48, 9];
  const colour = mason.light();
  mason.at(-span, level).walls(1).line(span, 0, sag).walls(1);
  for (let x = 8; x < span; x += 8) {
    mason.at(x - span, level - sagAt(x / span, sag) - 2).lamp(1.4, colour);
  }
}

/** Returns the building's width and the level of its eaves. */
function house(mason: Mason): [number, number] {
  const width = mason.between(22, 32);
  const top = mason.between(-18, 8);
  eaves(mason.at(0, top).walls(width, 3, 2), 0, width + 8, width / 2);
  if (mason.chance(45)) eaves(mason.tier(5, width / 2), 0, width - 4, 2);
  return [width, top];
}

function shop(mason: Mason): void {
  const [width, top] = house(mason);
  if (mason.chance(35)) lanterns(mason, top + 10);
  if (mason.chance(28)) {
    const neon = mason.light();
    mason.at(-width / 2, top - 6).patch(6, 19, neon);
    for (let letter = 0; letter < 4; letter++) {
      mason.at(-width / 2, top - 8 - letter * 4);
      mason.patch(mason.between(2, 4), mason.between(1, 3), mason.materials.body);
    }
  }
}

export const MARKET: Theme = {
  sky: ['#160a1f', '#230d2c', '#35113a', '#4f1747', '#691e54', '#862d63'],
  moon: '#e9b7c8',
  moonShadow: 0,
  stars: 0.6,
  mist: '#722960',
  lights: ['#e8688e', '#d9829e', '#a874dc'],
  skylines: [
    { colour: '#561c4f', common: house, landmarks: [peak, wheel, peak, pagoda, peak, peak] },
    { colour: '#3e1542', common: shop, landmarks: [pagoda, pagoda, pagoda] },
    { colour: '#37143c', common: shop, landmarks: [] },
  ],
  weather: { flakes: 2, fall: 16, wind: 20, sway: 8 },
  walls: ['#1b0c1e', '#160c21', '#1f0c1b'],
  trim: '#61284f',
  darkGlass: '#2f1636',
  litGlass: ['#94495a', '#8f5f52', '#653c80'],
  glassInset: 2,
  bays: ['##.', '#.', '##.#.'],
};
