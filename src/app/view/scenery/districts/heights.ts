// The heights: glass towers and searchlights under an aurora.

import { Curve } from '../curves';
import type { SkylineBuilder } from '../skyline-builder';
import type { Theme } from '../theme';

const BEAM = '#a9c2f0';
const BEACON = '#a85a80';

function tower(builder: SkylineBuilder): void {
  const width = builder.between(18, 30);
  const crown = builder.between(0, 4);
  builder.at(builder.between(-5, 5), builder.between(-26, 24));
  if (builder.chance(50)) builder.walls(width, 5, 1);
  else builder.walls(width, 1, 5);
  if (crown < 2)
    builder.tier(width / 2, width, 0, Curve.Straight, builder.pick([-width, width]) / 2);
  else if (crown < 3) builder.tier(14, width, 3, Curve.Domed);
  else
    builder
      .tier(6, width - 6)
      .tier(6, width - 12)
      .tier(4, 5, 1);
  if (crown > 1) builder.line(0, builder.between(5, 16)).patch(1, 1, BEACON);
}

function needle(builder: SkylineBuilder): void {
  builder.at(0, -20).walls(20).tier(84, 20, 5, Curve.Flared).tier(7, 6, 28).tier(4, 28);
  builder.tier(6, 24, 6).tier(10, 4).tier(3, 8).tier(22, 3, 0).lamp(1, BEACON);
  for (let x = -10; x <= 10; x += 4) builder.at(x, 74).patch(2, 2, builder.light());
}

function spire(builder: SkylineBuilder): void {
  builder.at(0, 70).walls(14, 1, 6).tier(8, 10).tier(26, 8, 0, Curve.Flared).lamp(1, BEACON);
  builder.at(0, 52).walls(24, 1, 6).at(0, 30).walls(34, 1, 6);
}

function twins(builder: SkylineBuilder): void {
  builder.at(0, 38).tier(3, 24);
  for (const x of [-17, 17]) {
    builder.at(x, 58).walls(19, 4, 1).tier(7, 15).tier(14, 11, 0).line(0, 10).lamp(1, BEACON);
  }
}

function searchlights(builder: SkylineBuilder): void {
  builder.at(0, -20).beam(-46, 135, BEAM).at(20, -20).beam(builder.between(20, 60), 135, BEAM);
}

export const HEIGHTS: Theme = {
  sky: ['#080c1f', '#0d1530', '#142246', '#1f345e', '#2e4877', '#446191'],
  moon: '#c6d6f2',
  moonShadow: 0.7,
  stars: 1.5,
  aurora: ['#4fb58c', '#7a62d0'],
  mist: '#3b5688',
  lights: ['#9dbbe8', '#b9b4cc'],
  skylines: [
    {
      colour: '#273e6b',
      common: tower,
      landmarks: [needle, searchlights, twins, spire, searchlights, spire],
    },
    { colour: '#1c2e55', common: tower, landmarks: [spire, twins, needle] },
    { colour: '#1b2a4e', common: tower, landmarks: [] },
  ],
  weather: { flakes: 4, fall: 26, wind: 8, sway: 5 },
  walls: ['#0a0f21', '#08111f', '#0e0e23'],
  trim: '#3a5080',
  darkGlass: '#16233f',
  litGlass: ['#41608c', '#66708c', '#36507c'],
  glassInset: 0,
  bays: ['###.', '####.', '##.'],
};
