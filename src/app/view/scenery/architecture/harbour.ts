// The harbour's buildings: container stacks, ships, warehouses, silos and fish sheds on piles.

import { Curve, sagAt } from '../curves';
import {
  cornice,
  DARK,
  flockOf,
  GLINT,
  lightAt,
  looping,
  pane,
  partyWalls,
  SHADOW,
  smoke,
} from './kit';
import { Texture, type Pen } from './pen';
import { architectOf } from './site';
import type { Prop } from './survey';

const GLASS = { dark: '#16303f', lit: ['#8c8854', '#98804c', '#588484'] };
const PAINTS = ['#4c2830', '#1c3c58', '#20443c', '#484030', '#302c50', '#28404c'];
const IRON = '#2c4c58';
const SEA = '#0a1c2c';
/** What stands on the roofs. */
const [BODY, LIT, DEEP, RUST] = ['#0e2838', '#163848', '#0a1f2e', '#3c3444'];

const gulls = flockOf('harbour-gull', 'harbour-gull-fly');
const windsock = looping('harbour-decoration-a');

function water(pen: Pen, level: number): void {
  pen.band(`${SEA}e0`, level).bays(12, (x) => pen.oval('#24505c', x, level, 6, 1));
  pen.storeys(level + 6, 7, (y) => pen.box('#1c4450', pen.luck(pen.width, y), y, 26, 1));
}

function container(pen: Pen, left: number, y: number, width: number): void {
  if (!pen.sees(left, y, width, 32)) return;
  pen.box(pen.pick(PAINTS, left, y), left + 1, y, width - 2, 31);
  if (width > 40) {
    pen.box(pen.texture(Texture.Ribs), left + 4, y + 3, width - 8, 25);
    pen.sprite('harbour-stencil', pen.luck(5, y, left), left + 20, y + 16);
  } else {
    pen.box(DARK, left + width / 2, y + 2, 1, 27);
    for (const x of [5, 11, 20, 26])
      pen.box(GLINT, left + x, y + 3, 2, 25).box(SHADOW, left + x, y + 18, 4, 2);
  }
  pen.box(GLINT, left + 1, y, width - 2, 2).box(SHADOW, left + 1, y + 28, width - 2, 3);
}

function containers(pen: Pen): void {
  pen.band(DARK, 0).storeys(0, 32, (y) => {
    for (let left = 0; left < pen.width;) {
      const wanted = pen.pick([32, 64, 80, 96], y, left);
      const width = pen.width - left - wanted < 32 ? pen.width - left : wanted;
      container(pen, left, y, width);
      left += width;
    }
  });
}

function ship(pen: Pen): void {
  const hull = pen.pick(['#14203c', '#142c30', '#28202c']);
  pen.band('#384c5c', 0, 64).band(hull, 64).band('#50242c', 150);
  pen.bays(22, (x) => pane(pen, GLASS, x, 9, 16, 11));
  cornice(pen, '#48606c', 26).bays(44, (x, bay) => {
    if (bay % 2) return pane(pen, GLASS, x, 36, 12, 26, true);
    // A lifeboat in its davits.
    pen
      .box(DARK, x - 12, 30, 1, 12)
      .box(DARK, x + 11, 30, 1, 12)
      .oval('#506874', x, 43, 16, 3);
    pen.taper('#64383c', x, 43, 9, 38, 24).box(SHADOW, x - 17, 46, 34, 1);
  });
  pen.band('#587480', 55, 1).bays(10, (x) => pen.box('#587480', x, 55, 1, 9));
  cornice(pen, '#48606c', 64, 4).band(GLINT, 146, 4);
  for (const y of [84, 112]) {
    pen.band(SHADOW, y + 14, 1).bays(26, (x) => {
      if (!pen.sees(x - 6, y - 6, 12, 12)) return;
      pen.oval(IRON, x, y, 6).oval(lightAt(pen, GLASS, x, y) ?? DARK, x, y, 4);
    });
  }
  const anchor = pen.width - 39;
  pen.box('#48606c', anchor - 1, 72, 3, 56).box('#48606c', anchor - 7, 100, 15, 3);
  pen.line('#48606c', anchor - 14, 118, 29, 0, 4, 10);
  water(pen, 176);
  partyWalls(pen);
}

function warehouse(pen: Pen): void {
  const middle = pen.width / 2;
  pen.band(pen.pick(['#2c242c', '#202c34']), 0).band(pen.texture(Texture.Brick), 0);
  pen.band('#2c5058', 0, 26).band(pen.texture(Texture.Ribs), 0, 26);
  pen.bays(48, (x) => pane(pen, GLASS, x, 8, 26, 10));
  cornice(pen, DARK, 26, 2).storeys(42, 52, (y) => {
    pen.bays(34, (x) => Math.abs(x - middle) > 28 && pane(pen, GLASS, x, y + 4, 18, 26, true));
    // Loading doors, one above another, under a hoist.
    pen.box(DARK, middle - 17, y - 1, 34, 42).box('#24443c', middle - 15, y + 1, 30, 38);
    pen.line(SHADOW, middle - 15, y + 1, 28, 38, 2).line(SHADOW, middle + 13, y + 1, -28, 38, 2);
    pen.box(IRON, middle - 20, y + 39, 40, 3);
  });
  const load = 70 + pen.luck(50);
  pen.box(IRON, middle - 3, 30, 6, 7).box('#586058', middle, 37, 1, load - 37);
  pen.box('#54442f', middle - 10, load, 21, 18).box(SHADOW, middle - 7, load + 3, 15, 12);
  partyWalls(pen);
}

function silos(pen: Pen): void {
  const paint = pen.pick(['#2c404c', '#2c403c']);
  pen.band(DARK, 0).bays(56, (x, bay, width) => {
    const left = x - width / 2 + 1;
    pen.box(paint, left, 20, width - 2).box('#48303a', left, 62, width - 2, 26);
    pen.sprite('harbour-stencil', bay, x, 75);
    pen
      .box(SHADOW, left, 20, 14)
      .box(SHADOW, left, 20, 6)
      .box(GLINT, left + width - 20, 20, 10);
    pen.storeys(32, 64, (y) => {
      pen.line(SHADOW, left, y, width - 2, 0, 2, 3);
      if (bay % 2) return;
      pen.line(DARK, left, y + 60, width - 2, -44, 3).line(DARK, left, y + 52, width - 2, -44);
    });
  });
  pen
    .band(IRON, 0, 4)
    .bays(16, (x) => pen.line(IRON, x - 8, 4, 8, 12, 2).line(IRON, x, 16, 8, -12, 2));
  cornice(pen, IRON, 16, 4);
}

function fishShed(pen: Pen): void {
  pen.band(SEA, 0).bays(34, (x, _bay, width) => {
    pen.storeys(96, 44, (y) => {
      for (const side of [-1, 1])
        pen.line('#182830', x - (side * width) / 2, y, side * width, 44, 2);
    });
  });
  pen.bays(34, (x, _bay, width) => pen.box('#283438', x - width / 2 - 2, 90, 7));
  pen.band(pen.pick(['#243c48', '#402830']), 0, 90).band(pen.texture(Texture.Planks), 0, 90);
  pen.band('#344850', 0, 22).band(pen.texture(Texture.Scales), 0, 22);
  cornice(pen, DARK, 22, 2).bays(44, (x, bay) => {
    if (bay % 2 === 0) return pane(pen, GLASS, x, 40, 22, 24);
    // A net, hung with floats.
    pen.arch(pen.texture(Texture.Lattice), x, 32, 36, 48).line('#586058', x - 18, 34, 36, 0, 1, 8);
    for (const along of [-12, 0, 12])
      pen.oval(along ? '#74444c' : '#5c7c80', x + along, 39 + sagAt((along + 18) / 36, 8), 3, 4);
  });
  cornice(pen, '#384444', 86, 5).bays(52, (x) =>
    pen.oval(DARK, x, 98, 8).oval('#283438', x, 98, 3),
  );
  water(pen, 176);
  partyWalls(pen);
}

const funnel: Prop = [
  48,
  (pen) => {
    for (let y = -66; y < 0; y += 6) {
      const left = y / 7 - 11;
      pen
        .box(y < -56 ? DEEP : y < -42 ? RUST : BODY, left, y, 30, 6)
        .box(GLINT, left + 23, y, 5, 6);
    }
    pen.settle(smoke, -6, -67);
  },
];

const mast: Prop = [
  84,
  (pen) => {
    pen.box(BODY, -1, -94, 3).box(BODY, -13, -76, 27, 2).box(BODY, -5, -58, 11, 7);
    for (const side of [-1, 1]) {
      pen.line(BODY, 0, -90, side * 41, 90);
      for (let flag = 1; flag < 6; flag++)
        pen.box(flag % 2 ? '#54384c' : '#2c5064', side * flag * 6 - 2, flag * 13 - 88, 5, 6);
    }
  },
];

const cowls: Prop = [
  36,
  (pen) => {
    for (const [x, y] of [
      [-10, -34],
      [8, -22],
    ] as const)
      pen
        .box(BODY, x - 5, y, 8)
        .oval(BODY, x, y, 8)
        .oval(DEEP, x + 3, y, 4, 6);
  },
];

const derrick: Prop = [
  88,
  (pen) => {
    pen.taper(BODY, -26, -34, 34, 8, 18).box(BODY, -40, -52, 26, 18).box('#3c5448', -24, -48, 8, 7);
    pen.line(BODY, -18, -40, 54, -50, 2).line(BODY, -22, -50, 58, -40, 2);
    for (let strut = 0; strut < 6; strut++)
      pen.box(BODY, -16 + strut * 8, -53 - strut * 5.6, 1, 11 - strut * 1.6);
    pen.box(BODY, -34, -72, 2, 20).line(BODY, -33, -72, 68, -18).box(BODY, 35, -90, 1, 70);
    pen.line(BODY, 35, -22, -7, 10).line(BODY, 35, -22, 7, 10).arch(LIT, 35, -13, 16, 13);
  },
];

const hangar: Prop = [
  80,
  (pen) => {
    for (const ink of [BODY, pen.texture(Texture.Ribs)])
      pen.taper(ink, 0, -44, 44, 26, 78, Curve.Domed);
    pen.arch(DEEP, 0, -30, 30, 30).oval('#3c5448', 0, -36, 3).settle(gulls, 0, -44);
  },
];

const beacon: Prop = [
  44,
  (pen) => {
    pen
      .taper(BODY, 0, -58, 58, 16, 28)
      .taper(RUST, 0, -44, 12, 19, 21)
      .taper(RUST, 0, -20, 12, 24, 26);
    pen.oval('#6c988018', 0, -68, 20).box(DEEP, -12, -60, 24, 3).box('#40544a', -6, -74, 12, 14);
    pen.box(DEEP, -1, -74, 2, 14).taper(DEEP, 0, -83, 9, 2, 18, Curve.Domed);
  },
];

const gasTank: Prop = [
  56,
  (pen) => {
    pen.oval(LIT, 2, -32, 22).oval(BODY, 0, -31, 20).box(DEEP, -21, -32, 45, 2);
    pen.box(DEEP, -17, -30, 3).box(DEEP, 17, -30, 3).settle(windsock, -7, -53);
  },
];

/** Laid up on trestles, with gulls on its boom. */
const boat: Prop = [
  68,
  (pen) => {
    for (const x of [-16, 16]) pen.line(DEEP, x, -14, -6, 14, 2).line(DEEP, x, -14, 6, 14, 2);
    pen.taper(BODY, 0, -28, 16, 66, 34, Curve.Flared).box(RUST, -30, -26, 60, 3);
    pen.box(BODY, 12, -84, 2, 56).line(BODY, 13, -82, 19, 54).box(BODY, -24, -42, 36, 2);
    pen.line(BODY, 12, -80, -36, 38).settle(gulls, -5, -42);
  },
];

export const architect = architectOf({
  buildings: [
    { facade: containers, props: [derrick] },
    { facade: ship, props: [funnel, mast, cowls] },
    { facade: warehouse, props: [hangar, boat] },
    { facade: silos, props: [gasTank, derrick] },
    { facade: fishShed, props: [beacon, boat] },
  ],
  block: containers,
  leg(pen) {
    pen.box(DEEP, -7, 0, 2).box(DEEP, 5, 0, 2);
    pen.storeys(0, 24, (y) => pen.line(DEEP, -6, y, 12, 12).line(DEEP, 6, y + 12, -12, 12));
  },
  // The truss of a gantry.
  bracing(pen) {
    pen.bays(24, (x, _bay, width) =>
      pen.line(DEEP, x, 16, -width / 2, -16, 2).line(DEEP, x, 16, width / 2, -16, 2),
    );
    pen.band(DEEP, 15, 3);
  },
});
