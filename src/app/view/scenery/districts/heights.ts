// The heights: glass towers and searchlights under an aurora.

import { architect } from '../architecture/heights';
import { Curve } from '../curves';
import type { PixelCanvas } from '../pixel-canvas';
import type { SkylineBuilder } from '../skyline-builder';
import type { Painting, Theme } from '../theme';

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

/** Three towers that carry a garden between them. */
function skyPark(builder: SkylineBuilder): void {
  for (const x of [-34, 0, 34]) builder.at(x, 112).walls(20, 4, 1);
  builder.at(6, 112).tier(7, 96, 122);
  for (let x = -44; x < 60; x += 13)
    builder.at(x, 119).tier(builder.between(3, 7), 11, 3, Curve.Domed);
}

function shard(builder: SkylineBuilder): void {
  builder.at(0, -20).walls(54).tier(176, 54, 5, Curve.Straight, 6).line(0, 10).lamp(1, BEACON);
  for (let level = 20; level < 130; level += 5)
    builder
      .at(3 + builder.between(-9, 9) * (1.6 - level / 100), level)
      .patch(1, 4, builder.light());
}

const AURORA = {
  /** From its hem up. A faint step below the hem keeps it from looking like a ridge of hills. */
  coats: [
    '#4fb58c4c',
    '#4fb58cff',
    '#55a996cc',
    '#5b9d9f9e',
    '#6191a975',
    '#6886b34d',
    '#6e7abd2b',
    '#746ec610',
  ],
  columnsPerStep: 48,
};

function* aurora(picture: PixelCanvas, period: number): Painting {
  const { width, height } = picture.canvas;
  const { coats, columnsPerStep } = AURORA;
  for (let x = 0; x < width; x += 2) {
    if (x % columnsPerStep === 0) yield;
    const angle = (x / period) * 2 * Math.PI;
    const wave = (count: number): number => Math.sin(angle * count);
    const foot = height * (0.72 + wave(3) * 0.12 + wave(8) * 0.06 + wave(19) * 0.02);
    const ray =
      (height / coats.length) * (0.56 + wave(47) * 0.06 + wave(109) * 0.04 + wave(13) * 0.06);
    picture.context.globalAlpha = Math.ceil(4 + wave(5) * 3) * 0.05;
    coats.forEach((colour, coat) => picture.ink(colour).rect(x, foot - ray * coat, 2, ray));
  }
}

export const HEIGHTS: Theme = {
  sky: ['#080c1f', '#0d1530', '#142246', '#1d315a', '#29416e', '#365080'],
  moon: '#c6d6f2',
  moonShadow: 0.7,
  stars: 1.5,
  drift: aurora,
  mist: '#344e7e',
  lights: ['#9dbbe8', '#b9b4cc'],
  skylines: [
    {
      colour: '#233864',
      common: tower,
      landmarks: [shard, searchlights, skyPark, needle, searchlights, twins],
    },
    { colour: '#1f335c', common: tower, landmarks: [spire, twins, needle] },
    { colour: '#203058', common: tower, landmarks: [] },
  ],
  weather: { flakes: 6, fall: 26, wind: 8, sway: 5 },
  wall: '#141c38',
  trim: '#3a5080',
  architect,
};
