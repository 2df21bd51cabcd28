// The night market: pagodas, lanterns and neon under wine-dark peaks.

import { Random } from '../../../../core/rules/random';
import { architect } from '../architecture/market';
import { Curve, sagAt } from '../curves';
import type { PixelCanvas } from '../pixel-canvas';
import type { SkylineBuilder } from '../skyline-builder';
import type { Painting, Theme } from '../theme';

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

/** Sugarloaf hills, with a shrine on the tallest and lanterns up the path to it. */
function peaks(builder: SkylineBuilder): void {
  const height = builder.between(110, 150);
  for (const [x, share] of [
    [-62, 0.6],
    [56, 0.75],
    [0, 1],
  ] as const)
    builder
      .at(x, -20)
      .tier(height * share, 84, 20, Curve.Domed, builder.between(-5, 5))
      .tier(4, 20, 8);
  eaves(builder.at(0, height - 20).tier(12, 10), 0, 26, 8).tier(5, 7);
  eaves(builder, 0, 18, 1);
  for (let step = 2; step < 16; step++) {
    const level = height - 20 - step * 6;
    builder.at(Math.sin(step) * (6 + step), level).patch(2, 2, builder.light());
  }
}

function wheel(builder: SkylineBuilder): void {
  const [hub, radius, cars] = [70, 60, 20];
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

const SKY_LANTERNS = 90;

/** Paper lanterns, let go in their dozens. */
function* skyLanterns(picture: PixelCanvas, period: number): Painting {
  const { width, height } = picture.canvas;
  const random = new Random(period);
  for (let lantern = 0; lantern < SKY_LANTERNS; lantern++) {
    yield;
    const along = random.between(0, period);
    // They rise in streams.
    const y =
      height * (0.42 + 0.2 * Math.sin(along / 55)) + random.between(-20, 30) * (height / 100);
    const size = random.pick([2, 2, 3, 3, 5]);
    for (let x = along - period; x < width; x += period) {
      picture.ink('#d0708414').oval(x + size / 2, y + size / 2 + 1, size + 2);
      picture.ink('#8c3858').rect(x, y, size, size + 1);
      picture.ink('#b86c70').rect(x, y + size, size, 1);
    }
  }
}

export const MARKET: Theme = {
  sky: ['#160a1f', '#230d2c', '#35113a', '#4f1747', '#661d52', '#82295e'],
  moon: '#e9b7c8',
  moonShadow: 0,
  stars: 0.6,
  drift: skyLanterns,
  mist: '#722960',
  lights: ['#e8688e', '#d9829e', '#a874dc'],
  skylines: [
    { colour: '#541b4e', common: house, landmarks: [peaks, wheel, peaks, pagoda, peaks] },
    { colour: '#461848', common: shop, landmarks: [pagoda, pagoda, pagoda] },
    { colour: '#401644', common: shop, landmarks: [] },
  ],
  weather: { flakes: 3, fall: 16, wind: 20, sway: 8 },
  wall: '#2a132c',
  trim: '#61284f',
  architect,
};
