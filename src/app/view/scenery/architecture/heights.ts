// The towers of the heights: glass, steel and stone, under snow, masts and dishes.

import { cornice, DARK, GLINT, lightAt, looping, pane, partyWalls, SHADOW, smoke } from './kit';
import { Texture, type Pen } from './pen';
import { architectOf } from './site';
import type { Prop } from './survey';

const OFFICE = { dark: '#182848', lit: ['#3c5c8c', '#4c5c88', '#686058'] };
const STEEL = '#34446c';
const SNOW = '#7c8cbc';
const LEAF = '#1c4448';
/** What stands on the roofs. */
const [BODY, LIT, DEEP, GLOW] = ['#162446', '#22345e', '#111c3a', '#34508c'];

const beacon = looping('heights-decoration-a');
const radar = looping('heights-decoration-b');

/** It lies under the bright edge, and hangs in drifts. */
function snow(pen: Pen): void {
  cornice(pen, STEEL, 0, 11).band(SNOW, 0, 4);
  pen.bays(14, (x) => pen.oval(SNOW, x, 3, 5 + pen.luck(6, x), 2 + pen.luck(3, x)));
  partyWalls(pen);
}

/** Open floors behind a wall of glass. */
function offices(pen: Pen, tint: string): void {
  pen.band(tint, 0).storeys(14, 28, (y) => {
    pen.bays(48, (x, _bay, width) => {
      const light = pen.sees(x - width / 2, y, width, 22) && lightAt(pen, OFFICE, x, y);
      if (!light) return;
      pen.box(light, x - width / 2, y, width, 22).box(GLINT, x - width / 2, y, width, 4);
      for (const desk of [-11, 11])
        pen.sprite('tenant', pen.luck(8, x + desk, y), x + desk, y + 22);
    });
    pen.band(SHADOW, y + 22, 6);
  });
}

function glassTower(pen: Pen): void {
  offices(pen, pen.pick(['#182c54', '#14344c']));
  // The sky's reflection slants across it.
  pen.storeys(0, 4, (y) => {
    const x = pen.width - ((y / 2 + pen.luck(60)) % (pen.width + 60));
    pen.box('#80c0ff12', x, y, 34, 4).box('#80c0ff12', x + 42, y, 10, 4);
  });
  pen.bays(16, (x) => pen.box(SHADOW, x - 8, 0, 1));
  snow(pen);
}

function bracedTower(pen: Pen): void {
  offices(pen, '#121c38');
  pen.storeys(10, 112, (y) => {
    pen.bays(72, (x, _bay, width) => {
      for (const side of [-1, 1])
        pen.line(STEEL, x - 2 - (side * width) / 2, y, side * width, 112, 4);
      pen.oval(STEEL, x, y + 56, 6).oval(DARK, x, y + 56, 2);
    });
    cornice(pen, STEEL, y - 2, 4);
  });
  pen.box(STEEL, 0, 0, 5).box(STEEL, pen.width - 5, 0, 5);
  snow(pen);
}

function decoTower(pen: Pen): void {
  const middle = pen.width / 2;
  const stone = pen.pick(['#282c4c', '#2c2848']);
  const radius = Math.min(48, middle - 6);
  pen
    .band('#14162c', 0)
    .storeys(76, 30, (y) => pen.bays(24, (x) => pane(pen, OFFICE, x, y, 12, 20)));
  pen.bays(24, (x, _bay, width) =>
    pen.box(stone, x - width / 2 - 4, 0, 8).box(GLINT, x - width / 2 + 2, 0, 2),
  );
  pen.band(stone, 0, 66).band(pen.texture(Texture.Stone), 0, 66);
  // A sunburst.
  if (pen.sees(0, 14, pen.width, 52)) {
    const light = pen.hasCatPassed(middle - 130) ? '#80785c' : '#38405c';
    for (const [ring, inset] of [0, 3, 18, 21, 34].entries()) {
      const size = radius - inset;
      if (size > 0) pen.arch(ring % 2 ? light : STEEL, middle, 66 - size, 2 * size, size);
    }
    for (let ray = 1; ray < 10; ray++) {
      const angle = (ray / 10) * Math.PI;
      pen.line(
        STEEL,
        middle - 1,
        64,
        Math.cos(angle) * (radius - 2),
        -Math.sin(angle) * (radius - 3),
        2,
      );
    }
  }
  cornice(pen, STEEL, 66);
  snow(pen);
}

function gardens(pen: Pen): void {
  const shaft = pen.pick([6, pen.width - 30]);
  pen.band('#161c34', 0).storeys(16, 42, (y) => {
    pen.bays(44, (x) => {
      pane(pen, OFFICE, x, y + 4, 30, 26);
      const bush = x + pen.luck(30, x, y) - 15;
      pen.oval(LEAF, bush, y + 25, 9, 7).oval('#4c6488', bush + 1, y + 19, 5, 1);
    });
    pen
      .band('#6890c024', y + 22, 9)
      .bays(44, (x, _bay, width) => pen.oval('#2c385c', x, y + 34, width * 0.56, 4));
  });
  // A glass lift.
  const car = 30 + pen.luck(70);
  pen
    .box(STEEL, shaft, 0, 24)
    .box('#10203c', shaft + 2, 0, 20)
    .box(STEEL, shaft + 12, 0, 1, car);
  pen.arch('#6878a0', shaft + 12, car, 18, 30).sprite('tenant', 0, shaft + 12, car + 30);
  snow(pen);
}

function aquarium(pen: Pen): void {
  const { width } = pen;
  offices(pen, '#141c3c');
  pen.band(DARK, 10, 114).box('#142c54', 9, 19, width - 18, 98);
  for (const depth of [20, 44]) pen.box('#4890d018', 9, 19, width - 18, depth);
  pen.bays(13, (x) => {
    if (x < 12 || x > width - 14) return;
    const tall = 8 + pen.luck(24, x);
    pen
      .line(LEAF, x, 117, pen.luck(7, x) - 3, -tall, 3)
      .box('#4878a8', x, 24 + pen.luck(70, x), 2, 2);
  });
  const [x, y, ink] = [width / 2 + 8, 62, '#0a1a38'];
  if (width > 100 && pen.luck(2)) {
    // A whale.
    pen
      .oval(ink, x, y, 32, 14)
      .line(ink, x - 44, y - 12, 22, 8, 9, 4)
      .oval(ink, x - 46, y - 13, 9, 3);
    pen
      .oval('#30588c', x + 8, y + 9, 19, 4)
      .line(ink, x + 2, y + 8, -9, 12, 6)
      .box(SNOW, x + 20, y - 1, 2, 2);
  } else {
    // Jellyfish.
    pen.bays(36, (bell) => {
      const top = 28 + pen.luck(44, bell);
      pen.oval('#a070e018', bell, top + 6, 14).arch('#7860b0', bell, top, 16, 9);
      for (const arm of [-5, -1, 3]) pen.line('#54509c', bell + arm, top + 9, arm / 2, 16 - arm);
    });
  }
  snow(pen);
}

/** An aquarium is too striking to be seen as often as the rest. */
function showpiece(pen: Pen): void {
  (pen.luck(5) < 2 ? aquarium : decoTower)(pen);
}

/** Small flats, each a pod with a porthole, stacked about a core. */
function capsules(pen: Pen): void {
  pen.band('#0e1228', 0).storeys(14, 32, (y) => {
    pen.bays(36, (middle) => {
      if (!pen.sees(middle - 22, y, 44, 32) || pen.luck(7, y, middle) === 0) return;
      const x = middle + pen.luck(5, y, middle) - 2;
      pen.box(pen.pick(['#283054', '#222a4c', '#302c50'], x, y), x - 16, y, 32, 29);
      pen.box(SHADOW, x - 16, y, 4, 29).oval(STEEL, x + 2, y + 14, 11);
      const light = lightAt(pen, OFFICE, middle, y);
      pen.oval(light ?? OFFICE.dark, x + 2, y + 14, 9);
      if (light) pen.sprite('tenant', pen.luck(8, x, y), x + 2, y + 22);
    });
  });
  snow(pen);
}

const radioMast: Prop = [
  36,
  (pen) => {
    for (const side of [-1, 1]) {
      pen.line(BODY, side * 2 - 1, -80, side * 10, 80, 2);
      for (let y = 0; y < 80; y += 16)
        pen.line(BODY, side * (2 + y / 8), y - 80, -side * (6 + y / 4), 16);
    }
    pen.oval(LIT, 9, -58, 4, 7).oval(LIT, -10, -42, 4, 6).settle(beacon, -8, -76);
  },
];

const dish: Prop = [
  60,
  (pen) => {
    pen.taper(BODY, -4, -34, 34, 6, 22);
    for (let y = -22; y < 22; y += 2) {
      const half = 15 * Math.sqrt(1 - ((y + 1) / 22) ** 2);
      pen
        .box(BODY, y * 0.7 - half - 2, y - 48, 2 * half, 2)
        .box(LIT, y * 0.7 - half / 2, y - 48, 1.5 * half, 2);
    }
    pen.line(DEEP, 2, -48, 18, -14, 2).line(DEEP, -10, -66, 30, 4).oval(DEEP, 21, -62, 2);
  },
];

const observatory: Prop = [
  68,
  (pen) => {
    pen.line(DEEP, 6, -46, 22, -22, 7).arch(LIT, 0, -58, 56, 32).arch(BODY, -3, -56, 50, 30);
    pen.line(GLOW, 4, -56, 8, 30, 6).box(BODY, -25, -26, 50).box(DEEP, -30, -27, 60, 3);
    pen.arch(DEEP, -8, -18, 10, 18);
  },
];

const turbine: Prop = [
  60,
  (pen) => {
    const turned = pen.luck(6) / 3;
    pen.taper(BODY, 0, -64, 64, 3, 7).oval(BODY, 0, -64, 4);
    for (let blade = 0; blade < 3; blade++) {
      const angle = turned + (blade * 2 * Math.PI) / 3;
      pen.line(BODY, -1, -65, Math.cos(angle) * 27, Math.sin(angle) * 27, 3);
    }
  },
];

const flues: Prop = [
  32,
  (pen) => {
    for (const [flue, top] of [-44, -58, -36].entries())
      pen.arch(BODY, flue * 10 - 10, top, 8, -top).box(LIT, flue * 10 - 8, top + 3, 2);
    pen.box(DEEP, -15, -24, 30, 2).settle(smoke, 0, -58);
  },
];

const conservatory: Prop = [
  80,
  (pen) => {
    pen.arch('#34508ca0', 0, -54, 76, 54).line(LEAF, -4, 0, 5, -36, 3);
    for (const across of [-20, -12, 12, 20])
      pen.line(LEAF, 2, -38, across, Math.abs(across) - 14, 3, -4);
    for (const side of [-1, 0, 1]) pen.line(BODY, side * 12, -52, side * 12, 52, 2);
    pen.box(BODY, -38, -17, 76, 2).box(BODY, -32, -36, 64, 2).settle(radar, -8, -54);
  },
];

export const architect = architectOf({
  buildings: [
    { facade: glassTower, props: [radioMast, flues] },
    { facade: bracedTower, props: [dish, turbine] },
    { facade: gardens, props: [conservatory, turbine] },
    { facade: capsules, props: [flues, dish] },
    { facade: showpiece, props: [observatory, radioMast] },
  ],
  block(pen) {
    snow(pen.band('#1c2440', 0).band(pen.texture(Texture.Planks), 0));
  },
  leg(pen) {
    pen
      .box(DEEP, -2, 0, 5)
      .box(LIT, 2, 0, 1)
      .line(DEEP, 0, 14, -10, -14, 2)
      .line(DEEP, 0, 14, 9, -14, 2);
    pen.storeys(40, 48, (y) => pen.box(DEEP, -4, y, 9, 3));
  },
  // The arch of a sky bridge.
  bracing(pen) {
    const { width } = pen;
    pen.line(DEEP, 0, 36, width, 0, 3, -30);
    pen.bays(12, (x) => pen.box(DEEP, x, 0, 1, 36 - (120 * x * (width - x)) / width ** 2));
  },
});
