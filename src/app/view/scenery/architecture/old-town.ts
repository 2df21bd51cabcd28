// The old town's buildings: mansards, timber frames, churches and tenements, under chimney pots.

import { Curve, sagAt } from '../curves';
import { cornice, DARK, GLINT, pane, partyWalls, pigeons, SHADOW, smoke } from './kit';
import { Texture, type Actor, type Pen } from './pen';
import { architectOf } from './site';
import type { Prop } from './survey';

const GLASS = { dark: '#272248', lit: ['#a8764a', '#9c604c', '#ac8450'] };
const STAINED = ['#7c3c68', '#3c4c94', '#94683c', '#38687c'];
const STONE = '#463a5c';
const TIMBER = '#180f20';
const IVY = '#28403f';
/** What stands on the roofs. */
const [BODY, LIT, DEEP, EMBER] = ['#2d1f4c', '#3b2a60', '#231840', '#74463c'];

function pitchedRoof(pen: Pen, ink: string, depth: number): void {
  pen.band(ink, 0, depth).band(pen.texture(Texture.Scales), 0, depth).band(GLINT, 0, 8);
  cornice(pen.band(SHADOW, depth - 6, 6), TIMBER, depth, 2);
}

function mansion(pen: Pen): void {
  const shutters = pen.pick(['#28384c', '#402840', '#2c3c3c']);
  pen.band(pen.pick(['#2e2440', '#322438', '#282440']), 0).band(pen.texture(Texture.Stone), 44);
  pitchedRoof(pen, pen.pick(['#34385c', '#2c4054']), 42);
  cornice(pen, STONE, 42, 4).bays(8, (x) => pen.box(STONE, x - 2, 46, 4, 3));
  pen.bays(40, (x) => {
    pen.arch(SHADOW, x - 3, 12, 22, 30).arch(STONE, x, 10, 20, 32);
    pane(pen, GLASS, x, 14, 12, 23, true);
  });
  pen.storeys(60, 54, (y, storey) => {
    pen.bays(40, (x) => {
      pen.box(shutters, x - 14, y, 28, 32).box(STONE, x - 10, y - 4, 20, 3);
      pane(pen, GLASS, x, y, 14, 32);
    });
    if (storey % 2 === 0) {
      pen.band(DARK, y + 23, 1).bays(4, (x) => pen.box(SHADOW, x, y + 24, 1, 9));
      cornice(pen, STONE, y + 33, 2);
    }
  });
  partyWalls(pen);
}

function timbered(pen: Pen): void {
  const plaster = pen.pick(['#40304a', '#44303e', '#38324c']);
  const gable = pen.width * pen.pick([0.35, 0.5, 0.65]);
  pen.band(plaster, 0);
  pitchedRoof(pen, pen.pick(['#582c40', '#503044']), 46);
  pen.taper(SHADOW, gable - 4, 8, 40, 4, 84).taper(TIMBER, gable, 6, 42, 2, 80);
  pen.taper(plaster, gable, 13, 35, 0, 64).box(TIMBER, gable - 12, 24, 24, 2);
  pane(pen, GLASS, gable, 29, 12, 16);
  pen.storeys(48, 48, (y, storey) => {
    pen.bays(32, (x, bay, width) => {
      const left = x - width / 2;
      if ((bay + storey) % 3 === 1) {
        pen
          .line(TIMBER, left, y + 4, width - 2, 44, 3)
          .line(TIMBER, left, y + 48, width - 2, -44, 3);
      } else {
        pane(pen, GLASS, x, y + 12, 18, 20);
        pen.box(TIMBER, left, y + 33, width, 2).box(TIMBER, x - 1, y + 35, 2, 13);
        if (pen.luck(2, x, y)) pen.sprite('old-town-flowers', bay, x, y + 33);
      }
      pen.box(TIMBER, left - 1, y, 3, 48);
    });
    cornice(pen, TIMBER, y, 4);
  });
  partyWalls(pen);
}

function church(pen: Pen): void {
  const middle = pen.width / 2;
  const radius = Math.min(32, middle - 14);
  pen.band('#2a2640', 0).band(pen.texture(Texture.Stone), 0);
  cornice(pen, STONE, 2).bays(12, (x) => pen.arch(SHADOW, x, 9, 8, 12));
  cornice(pen, STONE, 22, 2);
  if (pen.sees(0, 28, pen.width, 80)) {
    const isLit = pen.hasCatPassed(middle - 130);
    pen.oval(STONE, middle, 68, radius + 5).oval(DARK, middle, 68, radius + 1);
    for (const [petals, reach, size] of [
      [12, 0.76, 0.19],
      [6, 0.38, 0.17],
      [1, 0, 0.14],
    ] as const) {
      for (let petal = 0; petal < petals; petal++) {
        const angle = (petal / petals) * 2 * Math.PI;
        const ink =
          (STAINED[(petals % 5 === 2 ? 0 : 2) + (petal % 2)] as string) + (isLit ? '' : '60');
        const [x, y] = [Math.sin(angle) * reach * radius, Math.cos(angle) * reach * radius];
        pen.oval(ink, middle + x, 68 + y, Math.round(size * radius));
      }
    }
  }
  pen.storeys(116, 92, (y) => {
    cornice(pen, STONE, y - 4, 2).bays(36, (x) => {
      pen.arch(STONE, x, y + 8, 20, 70).arch(DARK, x, y + 10, 16, 66);
      for (let light = 0; light < 14; light++) {
        const ink = `${pen.pick(STAINED, x, y + light)}90`;
        pen.box(ink, x - 6 + (light % 2) * 7, y + 17 + (light >> 1) * 8, 5, 7);
      }
    });
  });
  for (const x of [0, pen.width - 8]) pen.box('#342e4c', x, 26, 8).box(SHADOW, x + 6, 26, 2);
}

function tenement(pen: Pen): void {
  const stairs = pen.pick([8, pen.width - 60]);
  pen.band(pen.pick(['#3a1f30', '#34202a', '#2e1c34']), 0).band(pen.texture(Texture.Brick), 0);
  cornice(pen, STONE, 2, 5).bays(20, (x) => pen.box(STONE, x - 2, 7, 4, 6));
  pen.storeys(24, 44, (y, storey) => {
    pen.bays(30, (x) => {
      pane(pen, GLASS, x, y, 14, 24, storey === 0);
      pen.box(STONE, x - 9, y + 25, 18, 2);
    });
    for (const rail of [0, -9]) pen.line(DARK, stairs + 8, y + 30 + rail, 36, 44, rail ? 1 : 3);
    pen.box(DARK, stairs, y + 29, 52, 3).box(DARK, stairs, y + 19, 52, 1);
    for (let x = 0; x <= 52; x += 6.4) pen.box(DARK, stairs + x, y + 19, 1, 10);
  });
  // Ivy climbs the other corner.
  pen.storeys(30, 7, (y) => {
    const reach = pen.luck(Math.min(44, y >> 2), y);
    const x = stairs > 8 ? reach : pen.width - reach;
    pen.oval(IVY, x, y, 7, 4).box('#38564c', x, y - 3, 3, 2);
  });
  partyWalls(pen);
}

/** Narrow houses in a row, each of its own colour, with a bell gable against the tiles. */
function canalHouses(pen: Pen): void {
  pitchedRoof(pen, '#382c4c', 52);
  pen.bays(48, (x, bay, width) => {
    const paint = pen.pick(['#44243c', '#243c48', '#40342c', '#302c58'], bay);
    const top = 8 + pen.luck(14, bay);
    pen.arch(STONE, x, top, 24, 40).taper(STONE, x, top + 14, 36 - top, 22, width, Curve.Flared);
    pen
      .arch(paint, x, top + 2, 20, 40)
      .taper(paint, x, top + 16, 34 - top, 18, width - 5, Curve.Flared);
    pen.box(paint, x - width / 2, 50, width).box(SHADOW, x - width / 2, 50, 2);
    pane(pen, GLASS, x, top + 12, 8, 14, true);
    pen.storeys(58, 38, (y) => {
      for (const side of [-10, 10]) pane(pen, GLASS, x + side, y, 12, 22);
      pen.box(STONE, x - 18, y + 23, 36, 2);
    });
  });
}

function stack(pen: Pen, x: number, height: number, pots: number): void {
  const width = pots * 6 + 2;
  const left = x - width / 2;
  pen.box(BODY, left, -height, width).box(LIT, left + width - 3, -height, 3);
  pen
    .box(pen.texture(Texture.Brick), left, -height, width)
    .box(DEEP, left - 1, 3 - height, width + 2, 3);
  for (let pot = 0; pot < pots; pot++) {
    const tall = 5 + pen.luck(5, pot, x);
    pen.box(BODY, left + 2 + pot * 6, -height - tall, 4, tall);
  }
}

const chimneys: Prop = [
  32,
  (pen) => {
    const height = 40 + pen.luck(24);
    stack(pen, 0, height, 4);
    pen.settle(smoke, 3, -height - 9);
  },
];

const garret: Prop = [
  76,
  (pen) => {
    stack(pen, 22, 62, 2);
    pen.box(BODY, -30, -28, 60).taper(LIT, 0, -70, 44, 2, 74).taper(BODY, -1, -65, 39, 0, 62);
    pen.box(DEEP, -31, -28, 62, 2).oval(DEEP, 0, -42, 8).oval(EMBER, 0, -42, 6);
    pen.box(DEEP, -1, -48, 2, 12).box(DEEP, -6, -43, 12, 2);
    for (const x of [-30, -11, 9, 28]) pen.box(DEEP, x, -28, 2);
  },
];

const steppedGable: Prop = [
  64,
  (pen) => {
    for (let step = 0; step < 5; step++) {
      const [half, top] = [30 - step * 6, -30 - step * 10];
      pen
        .box(BODY, -half, top, 2 * half, step ? 10 : 30)
        .box(LIT, half - 3, top, 3, step ? 10 : 30);
    }
    pen.oval(BODY, 0, -73, 4).arch(DEEP, 0, -56, 12, 18).arch(EMBER, 0, -54, 8, 15);
    for (const x of [-14, 14]) pen.arch(DEEP, x, -28, 10, 18);
  },
];

const waterTank: Prop = [
  44,
  (pen) => {
    for (const side of [-1, 1])
      pen
        .line(BODY, side * 13 - 1, -38, side * 4, 38, 2)
        .line(BODY, side * 13, -36, side * -29, 32);
    pen
      .box(BODY, -17, -70, 34, 32)
      .box(LIT, 9, -70, 8, 32)
      .box(pen.texture(Texture.Ribs), -17, -70, 34, 32);
    for (const y of [-63, -52, -41]) pen.box(DEEP, -18, y, 36, 2);
    pen.taper(DEEP, 0, -79, 9, 26, 42).settle(pigeons, 0, -79);
  },
];

const cupola: Prop = [
  40,
  (pen) => {
    pen.taper(BODY, 0, -24, 24, 28, 38).box(DEEP, -16, -26, 32, 3).box(DEEP, -17, -54, 34, 3);
    for (const x of [-14, -2, 10]) pen.box(x > 0 ? LIT : BODY, x, -51, 4, 25);
    pen.arch(EMBER, 0, -46, 10, 12).taper(LIT, 0, -74, 20, 4, 30, Curve.Domed);
    pen.taper(BODY, -2, -73, 19, 2, 26, Curve.Domed).box(BODY, -1, -90, 2, 16);
    // Its weathervane is a fish.
    pen.oval(BODY, 2, -89, 6, 3).box(BODY, -8, -92, 3, 6);
  },
];

const dovecote: Prop = [
  40,
  (pen) => {
    pen.box(BODY, -2, -30, 4).box(BODY, -14, -50, 28, 20).taper(DEEP, 0, -58, 8, 28, 38);
    for (const x of [-7, 7]) pen.arch(DEEP, x, -45, 6, 9);
    pen.settle(pigeons, 0, -58);
  },
];

/** Sheets, which the cat's wake lifts. */
const sheets: Actor = (pen, age, { tick, reducedMotion }) => {
  const gust = age < 0 ? 0.4 : 0.4 + 3 * Math.max(0, 1 - Math.abs(age - 30) / 30);
  for (const [index, x] of [-22, -4, 12].entries()) {
    const swing = reducedMotion ? 0 : gust * (1 + Math.sin(tick / 6 + index) / 2);
    for (let fold = 0; fold < 2; fold++)
      pen.box(index % 2 ? '#5c3460' : '#4c4078', x + swing * fold, fold * 9, 13, 9);
  }
};

const washing: Prop = [
  64,
  (pen) => {
    pen.box(BODY, -31, -52, 2).box(BODY, 29, -52, 2).line(BODY, -30, -50, 60, 0, 1, 3);
    pen.settle(sheets, 0, -47);
  },
];

export const architect = architectOf({
  buildings: [
    { facade: mansion, props: [chimneys, dovecote, chimneys] },
    { facade: timbered, props: [garret, washing, chimneys] },
    { facade: church, props: [cupola, steppedGable] },
    { facade: canalHouses, props: [chimneys, dovecote] },
    { facade: tenement, props: [waterTank, washing] },
  ],
  block(pen) {
    cornice(pen.band('#3a1f30', 0).band(pen.texture(Texture.Brick), 0), STONE, 2);
  },
  leg(pen) {
    pen.box(DEEP, -6, 0, 2).box(DEEP, 4, 0, 2);
    pen.storeys(0, 24, (y) => pen.box(DEEP, -8, y + 22, 16, 2).line(DEEP, -5, y, 9, 22));
  },
  // The beams of a scaffold, with bunting.
  bracing(pen) {
    const { width } = pen;
    pen.line(DEEP, 0, 30, 28, -28, 2).line(DEEP, width, 30, -28, -28, 2);
    pen.line(DEEP, 0, 12, width, 0, 1, 10).bays(12, (x, flag) => {
      pen.box(flag % 2 ? '#68386c' : '#484488', x - 2, 13 + sagAt(x / width, 10), 5, 5);
    });
  },
});
