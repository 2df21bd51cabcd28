// The night market: pagodas, lanterns and neon under wine-dark peaks.

import { Curve, sagAt } from '../curves';
import type { SkylineBuilder } from '../skyline-builder';
import type { Theme } from '../theme';

/** A roof whose tips turn up. */
function eaves(builder: SkylineBuilder, x: number, width: number, ridge: number): SkylineBuilder {
  const { level } = builder;
  for (const side of [-1, 1]) builder.at(x + (side * width) / 2, level + 1).line(side * 2, 2);
  return builder
    .at(x, level)
    .tier(2, width - 2, width)
    .tier(width / 5, width, ridge, Curve.Flared);
}

function pagoda(builder: SkylineBuilder): void {
  builder.at(0, 10).walls(28, 2);
  for (let width = 42; width > 20; width -= 5) {
    eaves(builder, 0, width, width - 20).tier(6, width - 19);
    builder.patch(3, 4, builder.light());
  }
  eaves(builder, 0, 20, 2).tier(3, 3).tier(10, 1);
}

function peak(builder: SkylineBuilder): void {
  const height = builder.between(60, 100);
  builder.at(0, -20);
  for (let width = 150; width > 0; width -= 25) {
    const rise = (height / 6) * (builder.between(5, 15) / 10);
    builder.tier(
      rise,
      width,
      width - builder.between(16, 25),
      Curve.Straight,
      builder.between(-7, 7),
    );
  }
}

function wheel(builder: SkylineBuilder): void {
  const [hub, radius, cars] = [44, 38, 16];
  builder
    .at(-20, -20)
    .line(20, hub + 20)
    .line(20, -hub - 20);
  for (let car = 0; car < cars; car++) {
    const angle = (car / cars) * 2 * Math.PI;
    const [x, y] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    const chord = (2 * Math.PI) / cars;
    builder
      .at(0, hub)
      .line(x, y)
      .line(-y * chord - x * 0.08, x * chord - y * 0.08);
    builder.at(x, hub + y).lamp(2);
  }
}

function lanterns(builder: SkylineBuilder, level: number): void {
  const [span, sag] = [48, 9];
  const colour = builder.light();
  builder.at(-span, level).walls(1).line(span, 0, sag).walls(1);
  for (let x = 8; x < span; x += 8) {
    builder.at(x - span, level - sagAt(x / span, sag) - 2).lamp(1.4, colour);
  }
}

/** Returns the building's width and the level of its eaves. */
function house(builder: SkylineBuilder): [number, number] {
  const width = builder.between(22, 32);
  const top = builder.between(-18, 8);
  eaves(builder.at(0, top).walls(width, 3, 2), 0, width + 8, width / 2);
  if (builder.chance(45)) eaves(builder.tier(5, width / 2), 0, width - 4, 2);
  return [width, top];
}

function shop(builder: SkylineBuilder): void {
  const [width, top] = house(builder);
  if (builder.chance(35)) lanterns(builder, top + 10);
  if (builder.chance(28)) {
    const neon = builder.light();
    builder.at(-width / 2, top - 6).patch(6, 19, neon);
    for (let letter = 0; letter < 4; letter++) {
      builder.at(-width / 2, top - 8 - letter * 4);
      builder.patch(builder.between(2, 4), builder.between(1, 3), builder.materials.body);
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
