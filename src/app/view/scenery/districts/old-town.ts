// The old town: gables, chimneys and towers against a purple dusk.

import { Curve } from '../curves';
import type { Mason } from '../mason';
import type { Theme } from '../theme';

function house(mason: Mason): void {
  const width = mason.between(22, 36);
  const eaves = mason.between(-14, 16);
  const x = mason.between(-5, 5);
  mason.at(x + mason.pick([-8, 7]), eaves).tier(mason.between(14, 21), 4);
  mason.tier(2, 6).tier(3, 2);
  mason.at(x, eaves).walls(width, 2);
  const roof = mason.between(0, 9);
  if (roof < 4) {
    mason.tier(width * 0.6, width + 4, 1);
    mason.at(x, eaves + 7).patch(2, 3, mason.light());
  } else if (roof < 6) {
    for (let step = width; step > 2; step -= 6) mason.tier(4, step);
  } else if (roof < 8) {
    mason.tier(9, width + 3, width - 7).tier(5, width - 7, 2);
  } else if (roof < 9) {
    mason
      .tier(5, width + 3, 12)
      .tier(9, 11)
      .tier(22, 15, 0, Curve.Flared);
  } else {
    waterTower(mason.tier(5, width + 2, 12), x);
  }
}

function waterTower(mason: Mason, x: number): void {
  const feet = mason.level;
  mason
    .at(x - 6, feet)
    .line(11, 10)
    .line(0, -10)
    .line(-11, 10)
    .line(0, -10);
  mason
    .at(x, feet + 10)
    .tier(1, 17)
    .tier(12, 14)
    .tier(7, 17, 0);
}

function clockTower(mason: Mason): void {
  mason.at(0, 46).walls(18, 1, 7).tier(3, 18, 24).tier(20, 22).tier(2, 26);
  mason.tier(8, 22, 12, Curve.Flared).tier(7, 10).tier(22, 14, 0, Curve.Flared).line(0, 5);
  mason.at(0, 59).lamp(7).line(0, 5).at(0, 59).line(3, -2);
}

function cathedral(mason: Mason): void {
  mason.at(0, 26).walls(64).tier(8, 64, 36).tier(14, 34).tier(2, 38);
  mason.tier(22, 34, 6, Curve.Domed).tier(7, 6).tier(10, 8, 0, Curve.Flared);
  for (let x = -12; x <= 12; x += 6) mason.at(x, 45).patch(1, 7, mason.light());
  for (const x of [-36, 36]) mason.at(x, 44).walls(12, 1, 6).tier(2, 15).tier(30, 12, 0);
}

function steeple(mason: Mason): void {
  mason.at(0, 40).walls(14, 2, 6).tier(2, 18).tier(10, 11).tier(2, 15).tier(36, 11, 0);
}

export const OLD_TOWN: Theme = {
  sky: ['#120f2a', '#1b163c', '#2b1f52', '#472a69', '#663574', '#8b457b'],
  moon: '#d3c3ea',
  moonShadow: 0,
  stars: 1,
  mist: '#723f80',
  lights: ['#d9968c', '#c98aa0'],
  skylines: [
    { colour: '#512e6d', common: house, landmarks: [cathedral, steeple, clockTower, steeple] },
    { colour: '#3b255c', common: house, landmarks: [steeple, clockTower, steeple] },
    { colour: '#332254', common: house, landmarks: [] },
  ],
  weather: { flakes: 1, fall: 22, wind: 26, sway: 10 },
  walls: ['#1e152e', '#241529', '#19162f'],
  trim: '#4c3568',
  darkGlass: '#262046',
  litGlass: ['#8f5c4c', '#7c4a55', '#96704f'],
  glassInset: 3,
  bays: ['#.', '##.', '#.#..'],
};
