// The night market's buildings: temples, food stalls, tea houses and flats hung with neon.

import { Curve, sagAt } from '../curves';
import { cornice, DARK, GLINT, lightAt, pane, partyWalls, pigeons, SHADOW, smoke } from './kit';
import { Texture, type Pen } from './pen';
import { architectOf } from './site';
import type { Prop } from './survey';

const PAPER = { dark: '#3c1c38', lit: ['#a06450', '#a45460', '#98704c'] };
const NEON = ['#d0549c', '#8868e0', '#4890b8'];
const GLAZES = ['#24484c', '#4c2454', '#303060'];
const LACQUER = '#601c34';
const TIMBER = '#200c1c';
/** What stands on the roofs. */
const [BODY, LIT, DEEP, LANTERN, VIOLET] = ['#2e0f34', '#3c1642', '#230b2a', '#942850', '#5834a8'];

function lantern(pen: Pen, x: number, y: number, ink = '#b8485c'): void {
  pen
    .oval(`${ink}28`, x, y + 6, 8)
    .box(TIMBER, x - 2, y, 4, 13)
    .oval(ink, x, y + 6, 5, 4);
  pen.box(GLINT, x - 1, y + 3, 2, 6);
}

/** A roof whose tips turn up. */
function eaves(pen: Pen, ink: string, x: number, y: number, height: number, width: number): void {
  const top = Math.max(6, width - height * 3);
  for (const coat of [ink, pen.texture(Texture.Pantiles)])
    pen.taper(coat, x, y, height, top, width - 4, Curve.Flared);
  pen.taper(ink, x, y + height, 3, width - 4, width - 14);
  for (const side of [-1, 1])
    pen.line(ink, x + side * (width / 2 - 7), y + height - 1, side * 7, -6, 3);
}

function tiledTop(pen: Pen, glaze: string): void {
  pen.band(glaze, 0, 20).band(pen.texture(Texture.Pantiles), 0, 20).band(SHADOW, 20, 8);
  pen.bays(8, (x) => pen.oval(glaze, x, 20, 3).box(GLINT, x - 1, 19, 2, 2));
}

function screen(pen: Pen, x: number, y: number, width: number, height: number): void {
  pane(pen, PAPER, x, y, width, height);
  pen.box(pen.texture(Texture.Lattice), x - width / 2, y, width, height);
}

function temple(pen: Pen): void {
  const glaze = pen.pick(GLAZES);
  const middle = pen.width / 2;
  pen.band(TIMBER, 0).storeys(22, 72, (y) => {
    pen.bays(36, (x, _bay, width) => {
      screen(pen, x, y + 12, 22, 30);
      pen.box(LACQUER, x - width / 2 - 3, y, 6, 52).box(LACQUER, x - width / 2 - 7, y + 4, 14, 3);
    });
    pen.band(LACQUER, y + 43, 2).band(SHADOW, y + 72, 8);
    eaves(pen, glaze, middle, y + 48, 22, pen.width - 2);
  });
  pen.storeys(22, 72, (y) => [14, pen.width - 14].forEach((x) => lantern(pen, x, y + 3)));
  tiledTop(pen, glaze);
}

function stalls(pen: Pen): void {
  pen.band('#2c142c', 0).band(pen.texture(Texture.Planks), 0);
  pen.storeys(6, 62, (y) => {
    pen.bays(62, (x, _bay, width) => {
      const [left, inner] = [x - width / 2 + 5, width - 10];
      if (!pen.sees(left - 4, y, width, 60)) return;
      const cloth = pen.pick(['#782c4c', '#2c505c', '#503478', '#6c4838'], x, y);
      pen.box(lightAt(pen, PAPER, x, y) ?? '#542c3c', left, y + 10, inner, 34);
      for (let seat = 8; seat < inner - 6; seat += 15)
        pen.sprite('market-diner', pen.luck(6, x + seat, y), left + seat, y + 44);
      pen.box(SHADOW, left, y + 12, inner, 7).box(LACQUER, left - 2, y + 44, inner + 4, 3);
      for (let stripe = 0; stripe * 8 < inner + 2; stripe++) {
        const [ink, at] = [stripe % 2 ? '#6c5064' : cloth, left - 3 + stripe * 8];
        pen
          .box(ink, at, y, 8, 13)
          .box(ink, at + 1, y + 13, 6, 2)
          .box(SHADOW, at, y, 8, 4);
      }
      lantern(pen, left + inner - 5, y + 16);
    });
    cornice(pen, TIMBER, y + 56);
  });
  partyWalls(pen);
}

function neonSign(pen: Pen, x: number, y: number, pictures: number): void {
  const ink = pen.pick(NEON, x, y);
  const height = pictures * 20 + 6;
  pen
    .box(`${ink}14`, x - 20, y - 7, 40, height + 14)
    .box(`${ink}20`, x - 16, y - 3, 32, height + 6);
  pen.box(ink, x - 13, y, 26, height).box(DARK, x - 12, y + 1, 24, height - 2);
  for (let picture = 0; picture < pictures; picture++)
    pen.sprite('market-neon', pen.luck(5, x, y) + picture, x, y + 13 + picture * 20);
}

function flats(pen: Pen): void {
  pen.band(pen.pick(['#281834', '#20182f']), 0).band(pen.texture(Texture.Stone), 0);
  cornice(pen, '#44284c', 2, 5).storeys(18, 36, (y) => {
    pen.bays(30, (x) => {
      pane(pen, PAPER, x, y, 20, 18);
      const extra = pen.luck(4, y, x);
      if (extra === 0) pen.box('#403450', x - 2, y + 21, 14, 9).oval(DARK, x + 7, y + 25, 3);
      if (extra === 1) pen.taper(pen.pick(GLAZES, x, y), x, y - 3, 7, 22, 28);
      if (extra === 2) pen.sprite('washing', x + y, x, y + 19);
    });
    if (pen.luck(2, y)) pen.line(DARK, 0, y - 6, pen.width, 10, 1, 12);
  });
  pen.storeys(22, 84, (y, storey) =>
    neonSign(pen, (storey + pen.luck(2)) % 2 ? 24 : pen.width - 24, y, 3),
  );
  partyWalls(pen);
}

function teaHouse(pen: Pen): void {
  const middle = pen.width / 2;
  const radius = Math.min(34, middle - 10);
  pen.band(pen.pick(['#3c1c30', '#301c3c']), 0).storeys(34, 112, (y, storey) => {
    const centre = y + 38;
    if (storey % 2) {
      pen.bays(30, (x) => screen(pen, x, y + 10, 22, 56));
    } else if (pen.sees(0, y, pen.width, 76)) {
      const light = pen.hasCatPassed(middle - 130) ? '#a06c54' : '#583444';
      pen.oval(LACQUER, middle, centre, radius + 4).oval(light, middle, centre, radius);
      // Two at a table, under a bough.
      pen.line(TIMBER, middle - radius, centre - 4, radius + 8, -16, 2, 3);
      for (let bloom = 0; bloom < 6; bloom++)
        pen.oval(
          '#b05878',
          middle - 24 + bloom * 6,
          centre - 9 - bloom * 2 - pen.luck(7, bloom),
          2,
        );
      for (const seat of [-1, 0, 1])
        pen.sprite('market-diner', seat ? seat + 1 : 3, middle + seat * 15, centre + 20);
      pen.box(TIMBER, middle - radius + 6, centre + 20, 2 * radius - 12, 3);
    }
    for (const x of [18, pen.width - 18]) {
      if (middle - radius < 34 || storey % 2) continue;
      pen.box(TIMBER, x, y - 12, 1, 60);
      for (let drop = 0; drop < 4; drop++) lantern(pen, x, y + drop * 16);
    }
    cornice(pen, LACQUER, y + 82).band(pen.texture(Texture.Lattice), y + 85, 14);
    cornice(pen, LACQUER, y + 99);
  });
  tiledTop(pen, pen.pick(GLAZES));
  partyWalls(pen);
}

/** A dragon of paper and silk winds across its front. */
function theatre(pen: Pen): void {
  const [scales, belly] = pen.pick([
    ['#20484c', '#38605c'],
    ['#642440', '#784848'],
    ['#3c2c74', '#58487c'],
  ] as const);
  const head = pen.width - 30;
  pen.band('#1c1430', 0).band(pen.texture(Texture.Scales), 0);
  pen.storeys(126, 44, (y) => pen.bays(38, (x) => screen(pen, x, y, 26, 28)));
  cornice(pen, LACQUER, 112, 4);
  for (let x = 12; x < head; x += 7) {
    const y = 66 + Math.sin((x - head) / 15 - 1.6) * 16;
    const girth = Math.min(10, 3 + (x >> 3));
    if (x % 5 === 0) pen.box(DARK, x, y, 1, 112 - y);
    pen
      .oval(belly, x, y + 2, girth)
      .oval(scales, x, y, girth)
      .oval(GLINT, x + 1, y - 3, 3, 2);
  }
  pen.line(belly, head - 4, 42, -12, -10, 3).line(belly, head + 2, 40, -6, -10, 3);
  pen
    .oval(scales, head, 50, 13, 11)
    .oval(scales, head + 14, 50, 9, 5)
    .oval(belly, head + 11, 61, 10, 3);
  pen
    .oval('#8c7478', head + 3, 46, 4)
    .box(DARK, head + 4, 45, 2, 3)
    .box(DARK, head + 19, 48, 2, 2);
  pen.line(belly, head + 20, 54, 5, 18);
  tiledTop(pen, pen.pick(GLAZES));
  partyWalls(pen);
}

/** A maker of parasols, with the wares hung out. */
function parasols(pen: Pen): void {
  pen.band('#28142c', 0).band(pen.texture(Texture.Ribs), 0);
  pen.storeys(30, 50, (y) => {
    cornice(pen, TIMBER, y + 18, 2).bays(42, (middle) => {
      if (pen.luck(3, middle, y) === 0) return pane(pen, PAPER, middle, y + 4, 28, 28, true);
      const [x, radius] = [middle + pen.luck(7, y, middle) - 3, 14 + pen.luck(5, middle, y)];
      const paper = pen.pick(['#74284c', '#2c5460', '#50347c', '#74503c'], middle, y);
      pen.oval(SHADOW, x - 2, y + 22, radius).oval(paper, x, y + 19, radius);
      pen.oval('#d0a0b030', x, y + 19, radius - 4).oval(paper, x, y + 19, radius - 7);
      for (let rib = 0; rib < 4; rib++) {
        const angle = (rib * Math.PI) / 4;
        const [across, down] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
        pen.line(SHADOW, x - across, y + 19 - down, 2 * across, 2 * down);
      }
    });
  });
  tiledTop(pen, pen.pick(GLAZES));
  partyWalls(pen);
}

const pagoda: Prop = [
  72,
  (pen) => {
    for (let tier = 0; tier < 3; tier++) {
      const [half, y] = [20 - tier * 5, -24 - tier * 22];
      pen.box(BODY, -half, y, 2 * half, 24).arch(tier ? LANTERN : DEEP, 0, y + 5, 8, tier ? 8 : 19);
    }
    for (let tier = 0; tier < 3; tier++) eaves(pen, DEEP, 0, -35 - tier * 22, 11, 70 - tier * 14);
    pen.box(DEEP, -1, -92, 2, 14).oval(DEEP, 0, -85, 3, 2);
  },
];

const gate: Prop = [
  84,
  (pen) => {
    for (const x of [-26, 22]) pen.box(BODY, x, -56, 5);
    pen.box(BODY, -32, -46, 65, 4).box(BODY, -24, -58, 48, 12).box(LANTERN, -8, -54, 16, 7);
    eaves(pen, DEEP, 0, -70, 12, 82);
    pen.settle(pigeons, 0, -70);
  },
];

const lanterns: Prop = [
  92,
  (pen) => {
    pen.box(BODY, -45, -74, 2).box(BODY, 43, -74, 2).line(DEEP, -44, -72, 88, 0, 1, 14);
    for (let x = 12; x < 88; x += 16)
      lantern(pen, x - 44, -71 + sagAt(x / 88, 14), x % 32 > 16 ? VIOLET : LANTERN);
  },
];

const noodleCart: Prop = [
  52,
  (pen) => {
    pen.box(BODY, -1, -48, 2).taper(LIT, 0, -58, 13, 6, 50, Curve.Domed).box(DEEP, -25, -45, 50, 2);
    pen
      .arch(BODY, -11, -28, 14, 14)
      .taper(BODY, 0, -16, 10, 40, 34)
      .sprite('market-diner', 0, 12, -16);
    pen.oval(DEEP, -11, -6, 6).oval(DEEP, 11, -6, 6).settle(smoke, -11, -28);
    lantern(pen, 19, -43, LANTERN);
  },
];

/** A beckoning cat, in neon tubes. */
const luckyCat: Prop = [
  56,
  (pen) => {
    for (const x of [-13, 11]) pen.box(BODY, x, -40, 2).line(BODY, x, -34, -2 * x, 34);
    for (const [ink, inset] of [
      [VIOLET, 0],
      [BODY, 2],
    ] as const) {
      pen.arch(ink, 0, -66 + inset, 34 - 2 * inset, 32 - 2 * inset);
      pen
        .oval(ink, 0, -70, 17 - inset, 13 - inset)
        .arch(ink, 22, -80 + inset, 10 - 2 * inset, 28 - 2 * inset);
      for (const x of [-10, 10]) pen.taper(ink, x, -88 + 2 * inset, 12, 2, 14 - 2 * inset);
      pen.box(ink, 12, -59 + inset, 12 - inset, 9 - 2 * inset);
    }
    for (const x of [-10, 4]) pen.line(LANTERN, x, -73, 6, 0, 2, 2);
    pen.line(LANTERN, -11, -60, 22, 0, 2, 3).oval(LANTERN, 0, -52, 3).box(LANTERN, -1, -67, 2, 2);
  },
];

const blossom: Prop = [
  64,
  (pen) => {
    pen.line(DEEP, -6, 0, 8, -40, 4).line(DEEP, 0, -26, -16, -20, 2).line(DEEP, 2, -34, 16, -12, 2);
    for (const [ink, lift] of [
      ['#581c50', 0],
      ['#782c64', 3],
    ] as const) {
      for (let puff = -3; puff <= 3; puff++) {
        const y = -58 + puff * puff * 1.4 + (puff % 2 ? 5 : -4);
        pen.oval(ink, puff * 7 + lift / 2, y - lift, 10 - lift, 8 - lift);
      }
    }
  },
];

export const architect = architectOf({
  buildings: [
    { facade: temple, props: [pagoda, blossom] },
    { facade: stalls, props: [lanterns, noodleCart] },
    { facade: theatre, props: [gate, pagoda] },
    { facade: flats, props: [luckyCat, lanterns] },
    { facade: teaHouse, props: [gate, blossom, noodleCart] },
    { facade: parasols, props: [lanterns, noodleCart] },
  ],
  block(pen) {
    pen.band('#3c1428', 0).band(pen.texture(Texture.Lattice), 0);
    cornice(pen.band('#24484c', 0, 8).band(pen.texture(Texture.Pantiles), 0, 8), TIMBER, 8, 1);
  },
  // Bamboo.
  leg(pen) {
    pen.box(DEEP, -5, 0, 3).box(DEEP, 3, 0, 3);
    pen.storeys(14, 26, (y) => pen.line(DEEP, -9, y, 19, 3, 2));
  },
  bracing(pen) {
    pen.line(DEEP, 0, 4, pen.width, 0, 1, 12);
    pen.bays(22, (x) => lantern(pen, x, 5 + sagAt(x / pen.width, 12), '#782048'));
  },
});
