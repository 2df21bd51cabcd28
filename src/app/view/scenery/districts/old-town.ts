// The old town: gables, chimneys and towers against a purple dusk.

import { Curve } from '../curves';
import type { SkylineBuilder } from '../skyline-builder';
import type { Theme } from '../theme';

function house(builder: SkylineBuilder): void {
  const width = builder.between(22, 36);
  const eaves = builder.between(-14, 16);
  const x = builder.between(-5, 5);
  builder.at(x + builder.pick([-8, 7]), eaves).tier(builder.between(14, 21), 4);
  builder.tier(2, 6).tier(3, 2);
  builder.at(x, eaves).walls(width, 2);
  const roof = builder.between(0, 9);
  if (roof < 4) {
    builder.tier(width * 0.6, width + 4, 1);
    builder.at(x, eaves + 7).patch(2, 3, builder.light());
  } else if (roof < 6) {
    for (let step = width; step > 2; step -= 6) builder.tier(4, step);
  } else if (roof < 8) {
    builder.tier(9, width + 3, width - 7).tier(5, width - 7, 2);
  } else if (roof < 9) {
    builder
      .tier(5, width + 3, 12)
      .tier(9, 11)
      .tier(22, 15, 0, Curve.Flared);
  } else {
    waterTower(builder.tier(5, width + 2, 12), x);
  }
}

function waterTower(builder: SkylineBuilder, x: number): void {
  const feet = builder.level;
  builder
    .at(x - 6, feet)
    .line(11, 10)
    .line(0, -10)
    .line(-11, 10)
    .line(0, -10);
  builder
    .at(x, feet + 10)
    .tier(1, 17)
    .tier(12, 14)
    .tier(7, 17, 0);
}

function clockTower(builder: SkylineBuilder): void {
  builder.at(0, 46).walls(18, 1, 7).tier(3, 18, 24).tier(20, 22).tier(2, 26);
  builder.tier(8, 22, 12, Curve.Flared).tier(7, 10).tier(22, 14, 0, Curve.Flared).line(0, 5);
  builder.at(0, 59).lamp(7).line(0, 5).at(0, 59).line(3, -2);
}

function cathedral(builder: SkylineBuilder): void {
  builder.at(0, 26).walls(64).tier(8, 64, 36).tier(14, 34).tier(2, 38);
  builder.tier(22, 34, 6, Curve.Domed).tier(7, 6).tier(10, 8, 0, Curve.Flared);
  for (let x = -12; x <= 12; x += 6) builder.at(x, 45).patch(1, 7, builder.light());
  for (const x of [-36, 36]) builder.at(x, 44).walls(12, 1, 6).tier(2, 15).tier(30, 12, 0);
}

function steeple(builder: SkylineBuilder): void {
  builder.at(0, 40).walls(14, 2, 6).tier(2, 18).tier(10, 11).tier(2, 15).tier(36, 11, 0);
}

function castle(builder: SkylineBuilder): void {
  builder.at(0, -10).tier(72, 270, 84, Curve.Straight, 8).tier(16, 80).tier(18, 30).tier(12, 34, 4);
  for (const [x, top] of [
    [-32, 92],
    [-8, 126],
    [26, 112],
    [48, 86],
  ] as const) {
    builder.at(x, top).walls(9).tier(3, 13).tier(20, 15, 0, Curve.Flared);
    builder.at(x, top - 4).patch(2, 4, builder.light());
  }
  for (let house = 0; house < 24; house++) {
    const level = builder.between(14, 56);
    builder.at(builder.between(level - 100, 110 - level), level).patch(2, 2, builder.light());
  }
}

export const OLD_TOWN: Theme = {
  sky: ['#120f2a', '#1b163c', '#2b1f52', '#432766', '#5e3070', '#7a3a72'],
  moon: '#d3c3ea',
  moonShadow: 0,
  stars: 1,
  mist: '#683a78',
  lights: ['#d9968c', '#c98aa0'],
  skylines: [
    { colour: '#4c2b6a', common: house, landmarks: [castle, steeple, cathedral, clockTower] },
    { colour: '#3f2760', common: house, landmarks: [steeple, cathedral, steeple, clockTower] },
    { colour: '#38245a', common: house, landmarks: [] },
  ],
  weather: { flakes: 2, fall: 22, wind: 26, sway: 10 },
  wall: '#281c3a',
  trim: '#4c3568',
};
