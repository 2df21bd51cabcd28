// How each twist is put to the player: in a line, in a picture, and in the names of its days.

import type { TwistId } from '../../../core/rulesets/daily-plan';
import type { SpriteName } from '../../../generated/sprites';
import { INKS } from '../../content/inks';
import type { PixelCanvas } from '../../view/scenery/pixel-canvas';

/** Its origin is the middle of a roof's edge. There is room for 90 px each way, and 42 above. */
export interface Easel {
  readonly pen: PixelCanvas;
  readonly show: (sprite: SpriteName, x: number, y: number, frame?: number) => void;
  readonly roof: (from: number, to: number, y?: number) => void;
}

interface TwistPresentation {
  readonly line: string;
  /** One begins each day's name. */
  readonly epithets: readonly string[];
  readonly picture: (easel: Easel) => void;
}

/** Past the edge of any picture. */
const FAR = 200;
const SHADE = '#120f24';
const DOG = { coat: '#68423d', muzzle: '#967869', collar: '#b02f62' };

function each(places: readonly number[], draw: (x: number, index: number) => void): void {
  places.forEach(draw);
}

function streaks({ pen }: Easel, x: number, y: number, inks: readonly string[]): void {
  inks.forEach((ink, row) => {
    const length = 34 + ((row * 23) % 40);
    pen.ink(ink).rect(x - length, y + 3 * row, length - (row % 2) * 6, 1);
  });
}

function heart(pen: PixelCanvas, x: number, y: number, size: number): void {
  for (const side of [-1, 1]) pen.oval(x + (side * size) / 2, y, size / 2 + 1);
  for (let row = 0; row < size; row++)
    pen.rect(x - size + row, y + size / 4 + row, 2 * (size - row));
}

function dog({ pen }: Easel, x: number): void {
  for (const [ink, grow] of [[SHADE, 1] as const, [DOG.coat, 0] as const]) {
    const blob = (across: number, y: number, width: number, height: number): unknown =>
      pen.oval(x + across, y, width + grow, height + grow);
    pen.ink(ink);
    blob(-4, -19, 22, 10);
    blob(16, -27, 11, 10);
    blob(28, -28, 9, 4);
    blob(26, -17, 8, 2);
    blob(8, -35, 5, 3);
    blob(-27, -29, 2, 8);
    for (const leg of [-24, -16, 6]) blob(leg, -8, 3, 8);
    blob(18, -10, 9, 3);
  }
  pen.ink(DOG.muzzle).oval(x + 29, -28, 7, 3);
  pen.ink(SHADE).rect(x + 34, -32, 4, 4);
  pen.ink(INKS.danger).rect(x + 18, -32, 4, 2);
  pen.ink(DOG.collar).rect(x + 3, -31, 4, 17);
  pen.ink(INKS.cream);
  each([23, 27, 31], (tooth) => pen.rect(x + tooth, -24, 2, 2).rect(x + tooth - 1, -20, 1, 2));
}

export const TWISTS: Readonly<Record<TwistId, TwistPresentation>> = {
  'one-heart': {
    line: 'Eight lives are spent. One slip ends the run.',
    epithets: ['Fragile', 'Breathless', 'Lonely', 'Careful', 'Unforgiving'],
    picture({ pen, show, roof }) {
      roof(-FAR, FAR);
      each([-8, 8, 24], (x) => show('spikes', x, -16));
      show('cat-hurt', -34, 0);
      heart(pen.ink(SHADE), 62, -27, 14);
      heart(pen.ink('#ff9db0'), 62, -27, 12);
      pen.ink(INKS.cream).rect(53, -30, 3, 3);
    },
  },
  'top-speed': {
    line: 'Flat out, from the first step to the last.',
    epithets: ['Breakneck', 'Blurry', 'Headlong', 'Hurtling', 'Runaway'],
    picture(easel) {
      const { show, roof } = easel;
      roof(-FAR, -30);
      roof(56, FAR);
      streaks(easel, 4, -29, Array<string>(5).fill(INKS.cream));
      each([-62, -50, -40], (x, puff) => show('dust', x, -4, 3 - puff));
      show('cat-apex', 20, -14);
      each([-76, 66], (x, bird) => show('pigeon-fly', x, -26, bird));
    },
  },
  rats: {
    line: 'Rats on every roof. Land on them for a bounce.',
    epithets: ['Squeaking', 'Gnawed', 'Scurrying', 'Overrun', 'Nibbled'],
    picture({ show, roof }) {
      roof(-FAR, FAR);
      each([-84, -62, 2, 22, 40, 62, 82], (x, rat) => show('rat', x, 0, rat));
      show('rat-flat', -36, 0);
      show('cat-rise', -22, -16);
    },
  },
  crows: {
    line: 'Crows dive at every roof. Watch for the warning.',
    epithets: ['Cawing', 'Feathered', 'Ruffled', 'Swooping', 'Pecked'],
    picture({ show, roof }) {
      roof(-FAR, FAR);
      show('cat-land', -40, 0);
      each([-70, -8, 18, 36, 58, 80], (x, crow) => show('crow', x, -10 - ((x * x) % 25), crow));
      each([-52, -20], (x, feather) => show('feather', x, -30, feather));
    },
  },
  cables: {
    line: 'Wire after wire. Tap to swap over and under.',
    epithets: ['Tangled', 'Humming', 'Taut', 'Dangling', 'Twanging'],
    picture({ pen, show, roof }) {
      const wire = -17;
      roof(-FAR, -70);
      roof(70, FAR);
      each([-80, 78], (x) => pen.ink(SHADE).rect(x - 1, wire, 4, -wire));
      for (let x = -80; x < 80; x += 16) show('cable', x, wire);
      show('cat-run', -28, wire);
      show('spikes-hanging', -36, wire + 2);
      show('spikes', 24, wire - 16);
      each([18, 32, 46], (x, fish) => show('fish', x, wire + 12, fish));
    },
  },
  crumbling: {
    line: 'The roofs fall away under you. Keep hopping.',
    epithets: ['Crumbling', 'Creaking', 'Condemned', 'Rickety', 'Tumbledown'],
    picture({ show }) {
      each([-80, -64, -48], (x, slab) => show('crumbling', x, -4 - 3 * slab, slab ? 1 : 2));
      each([-74, -56, -40], (x, chip) => show('rubble', x, -18 - chip * 3, chip));
      each([12, 28, 44, 76, 92], (x) => show('crumbling', x, x < 76 ? -8 : -16));
      show('cat-rise', -16, -19);
    },
  },
  'power-cut': {
    line: 'The lights are out. Near misses make yours grow.',
    epithets: ['Unlit', 'Candlelit', 'Moonless', 'Shadowy', 'Pitch-black'],
    picture({ pen, show, roof }) {
      roof(-FAR, FAR);
      show('spikes', 22, -16);
      pen.ink('#06040f98');
      for (let y = -2 * FAR; y < FAR / 2; y++) {
        for (const radius of [26, 32, 38]) {
          const half = Math.round(Math.sqrt(Math.max(0, radius * radius - (y + 8) * (y + 8))));
          pen.rect(-FAR, y, FAR - half).rect(half, y, FAR);
        }
      }
      pen.ink('#ffc86830').oval(0, -8, 26);
      show('cat-stand', -2, 0);
      pen.ink(INKS.danger);
      each([-66, 58, 78], (x) => pen.rect(x, -6 - (x % 7), 2).rect(x + 4, -6 - (x % 7), 2));
    },
  },
  chase: {
    line: 'One dog after another, all the way home.',
    epithets: ['Barking', 'Hounded', 'Growling', 'Unleashed', 'Dogged'],
    picture(easel) {
      const { show, roof } = easel;
      roof(-FAR, FAR);
      each([-84, -72], (x, puff) => show('dust', x, -4, 2 - puff));
      dog(easel, -34);
      show('dust', 24, -3, 2);
      show('cat-run', 46, -3);
    },
  },
  'near-misses': {
    line: 'Only near misses score, and the closest pay triple.',
    epithets: ['Bristling', 'Daring', 'Hair-raising', 'Prickly', 'Reckless'],
    picture({ pen, show, roof }) {
      pen.ink(`${INKS.graze}40`).oval(-44, -14, 22);
      roof(-FAR, FAR);
      each([-60, -44], (x) => show('spikes', x, -16));
      show('cat-apex', -44, -7);
      each([-68, -24, -56], (x, spark) => show('spark', x, -14 - 8 * spark, spark));
      show('word-whisker', -2, -14);
    },
  },
  fish: {
    line: 'Every fish pays ten times over. Catch them all!',
    epithets: ['Salty', 'Battered', 'Kippered', 'Greedy', 'Golden'],
    picture({ show, roof }) {
      roof(-FAR, FAR);
      for (let x = -84; x <= 84; x += 14) {
        const y = Math.round((x * x) / 260) - 35;
        show('fish', x, y, Math.abs(x / 14));
        if (Math.abs(x) > 14 && Math.abs(x) < 70) show('fish', x, y + 13);
      }
      show('cat-victory', 0, 0, 2);
    },
  },
  catnip: {
    line: 'The Zoomies come again and again. Smash through!',
    epithets: ['Giddy', 'Frantic', 'Dizzy', 'Rampaging', 'Minty'],
    picture(easel) {
      const { show, roof } = easel;
      roof(-FAR, FAR);
      streaks(easel, -44, -17, ['#ff9db0', INKS.fish, INKS.graze, '#a890ff']);
      show('cat-run', -32, -1);
      show('hit-burst', -8, -9, 1);
      each([24, 40], (x) => show('spikes', x, -16));
      show('word-zoomies', 2, -22);
    },
  },
  'ups-and-downs': {
    line: 'Ride the lifts up, and float down by umbrella.',
    epithets: ['Lofty', 'Floating', 'Seesaw', 'Breezy', 'Topsy-turvy'],
    picture({ show, roof }) {
      roof(-FAR, -76);
      roof(-30, -4, -26);
      roof(70, FAR);
      each([-70, -54], (x) => show('lift', x, -12));
      show('lift-way', -54, -22);
      show('umbrella', 34, -14);
      show('cat-fall', 30, 2);
    },
  },
};
