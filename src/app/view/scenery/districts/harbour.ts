// The harbour: cranes, ships and a lighthouse in teal rain.

import { architect } from '../architecture/harbour';
import { Curve, sagAt } from '../curves';
import type { SkylineBuilder } from '../skyline-builder';
import type { Theme } from '../theme';

const BEAM = '#93bcc8';
const GLINT = '#2a5862';
const SEA_LEVEL = -14;

function sea(builder: SkylineBuilder): void {
  builder.at(0, SEA_LEVEL).patch(40, 400, builder.materials.body);
  for (let ripple = 0; ripple < 5; ripple++) {
    builder.at(builder.between(-30, 0), SEA_LEVEL - builder.between(1, 8) ** 2);
    builder.patch(builder.between(3, 14), 0.1, GLINT);
  }
}

function headland(builder: SkylineBuilder): void {
  builder.at(0, SEA_LEVEL).tier(26, 190, 20, Curve.Straight, -20);
  builder.at(40, SEA_LEVEL).tier(20, 110, 14, Curve.Domed);
  for (let house = 0; house < 16; house++) {
    builder.at(builder.between(-50, 70), builder.between(-11, -1)).patch(1, 1, builder.light());
  }
}

function lighthouse(builder: SkylineBuilder): void {
  builder.at(0, SEA_LEVEL).tier(16, 90, 22, Curve.Flared).tier(56, 20, 11).tier(2, 18);
  builder.tier(9, 9).tier(8, 14, 0, Curve.Domed).line(0, 4);
  for (let band = 0; band < 3; band++)
    builder.at(0, 18 + band * 16).patch(17 - band * 2.5, 7, GLINT);
  builder.at(0, 65).beam(-150, 14, BEAM).beam(70, -6, BEAM).lamp(3, BEAM);
}

function bridge(builder: SkylineBuilder): void {
  const [span, top, sag] = [170, 124, 104];
  for (const side of [-1, 1]) {
    builder
      .at((side * span) / 2, top)
      .walls(7)
      .lamp(1)
      .line(side * 80, SEA_LEVEL - top, 14);
  }
  builder
    .at(-span / 2, top)
    .line(span, 0, sag)
    .at(0, 8)
    .tier(4, 310);
  for (let x = 10; x < span; x += 10) {
    const cable = top - sagAt(x / span, sag);
    builder
      .at(x - span / 2, cable)
      .patch(1, 1, builder.light())
      .line(0, 10 - cable);
  }
}

function tallShip(builder: SkylineBuilder): void {
  builder.at(0, SEA_LEVEL).tier(18, 110, 150).at(72, 4).line(36, 16).line(-66, 86, 6);
  for (const [x, height] of [
    [-44, 92],
    [0, 124],
    [42, 104],
  ] as const) {
    builder.at(x, 4).line(0, height).patch(1, 1, builder.light());
    for (let sail = 0; sail < 4; sail++) {
      const width = 38 - sail * 7;
      builder.at(x, 12 + sail * height * 0.21).tier(height * 0.17, width, width - 9, Curve.Domed);
    }
  }
}

function gantries(builder: SkylineBuilder): void {
  for (const x of [-70, 0, 70]) {
    const rise = builder.pick([0, 64]);
    builder
      .at(x - 12, 60)
      .walls(3)
      .at(x + 12, 60)
      .walls(3)
      .at(x, 24)
      .tier(3, 26);
    builder
      .at(x - 6, 58)
      .tier(6, 50)
      .at(x + 10, 64)
      .tier(34, 6, 2)
      .line(-40, -34);
    if (rise)
      builder
        .at(x + 18, 60)
        .tier(rise, 5, 3, Curve.Straight, 20)
        .lamp(1)
        .line(-28, -26);
    else
      builder
        .at(x + 36, 58)
        .tier(4, 40)
        .at(x + 10, 98)
        .lamp(1)
        .line(42, -36);
  }
  builder.at(0, SEA_LEVEL).tier(16, 210, 230);
}

function crane(builder: SkylineBuilder): void {
  const cab = builder.between(34, 48);
  const jib = builder.pick([-52, -40, 46]);
  const rise = builder.between(16, 36);
  builder.at(-5, cab).walls(2).at(5, cab).walls(2);
  for (let level = cab; level > -50; level -= 12) builder.at(-5, level).line(10, -6).line(-10, -6);
  builder
    .at(0, cab)
    .tier(8, 20, 16)
    .tier(20, 5, 1)
    .line(jib, rise - 22);
  builder.line(0, -builder.between(18, 34)).patch(3, 4, builder.materials.body);
  builder
    .at(0, cab + 6)
    .tier(rise, 9, 3, Curve.Straight, jib)
    .lamp(1);
  builder
    .at(0, cab + 28)
    .line(-jib / 3, -20)
    .patch(8, 7, builder.materials.body);
  builder.at(0, cab + 6).patch(5, 3, builder.light());
}

function steamer(builder: SkylineBuilder): void {
  builder.at(0, -34).tier(24, 100, 128).tier(9, 76).tier(8, 60);
  for (const x of [-16, 6]) builder.at(x, 7).tier(17, 10, 9, Curve.Straight, -4);
  builder.at(-63, -10).line(19, 42, 4).line(0, -42).at(63, -10).line(-17, 48, 4).line(0, -48);
  for (let x = -32; x < 34; x += 6) builder.at(x, -4).patch(2, 2, builder.light());
}

function mast(builder: SkylineBuilder): void {
  const height = builder.between(34, 60);
  const deck = builder.between(-34, -26);
  builder
    .at(0, deck - 8)
    .tier(8, 26, 40)
    .line(0, height)
    .patch(1, 1, builder.light());
  builder
    .line(-18, -height, 3)
    .at(0, deck + height)
    .line(19, -height, 3);
  builder.at(-7, deck + height * 0.7).line(14, 0);
}

function quay(builder: SkylineBuilder): void {
  if (builder.chance(45)) mast(builder);
  builder.at(0, builder.between(-40, -32)).walls(34, 2, 1).tier(6, 36, 2);
}

function warehouse(builder: SkylineBuilder): void {
  const eaves = builder.between(-16, 6);
  const kind = builder.between(0, 4);
  if (builder.chance(25)) builder.at(12, eaves).tier(30, 6, 4).tier(2, 6);
  builder.at(0, eaves);
  if (kind < 2) {
    builder.walls(36, 4, 2);
    for (const x of [-12, 0, 12]) builder.at(x, eaves).tier(8, 12, 0, Curve.Straight, 6);
  } else if (kind < 4) {
    builder.walls(34, 2, 2).tier(9, 38, 10).tier(3, 9).tier(3, 13, 0);
  } else {
    for (const x of [-8, 8])
      builder
        .at(x, eaves + 8)
        .walls(15)
        .tier(6, 15, 2, Curve.Domed);
  }
}

export const HARBOUR: Theme = {
  sky: ['#071220', '#0a1d30', '#0f2c42', '#143c50', '#1b4a5a', '#26585f'],
  moon: '#b4d3d8',
  moonShadow: 0.25,
  stars: 0.4,
  mist: '#225462',
  lights: ['#a9c4a8', '#c4ad88'],
  skylines: [
    {
      colour: '#184254',
      common: sea,
      landmarks: [lighthouse, bridge, headland, tallShip, gantries],
    },
    { colour: '#14384b', common: quay, landmarks: [steamer, crane, steamer, crane] },
    { colour: '#143648', common: warehouse, landmarks: [] },
  ],
  weather: { flakes: 9, fall: 250, wind: 40, sway: 0 },
  wall: '#122632',
  trim: '#2b5563',
  architect,
};
