// The house at the end of a night. Its shutters fly open as the cat nears, and as it leaps in the
// front wall gives way to the room behind, where it has been missed.

import { HOME_WIDTH } from '../../../../core/content/home';
import { frameEvery, toPixels } from '../../frame-context';
import { Curve, sagAt } from '../curves';
import { cornice, DARK, GLINT, pane, partyWalls, SHADOW, smoke } from './kit';
import { Texture, type Actor, type Design, type Pen, type Piece } from './pen';

const WIDTH = toPixels(HOME_WIDTH);
const EAVES = -108;
const HEIGHT = 176;
/** Of the wall about the great window, which stays when the rest gives way. */
const WALL_WIDTH = 72;
/** The great window, about its middle. */
const WINDOW = { x: 36, top: -98, width: 52 };
/** How far off the cat is when the shutters open, and when it is in. */
const OPENS_AT = -130;
const ENTERED_AT = -4;
/** The cat stands out at 3:1 from `gold`. `bright` is only for what is small. */
const LIGHT = { gold: '#ac7a38', bright: '#f4cf8c', glow: '#ffc86820' };
const WALL = '#4a2c40';
const WOOD = '#3c2028';
const ROSE = '#a8485c';
const HEARTS = { count: 5, ticks: 60 };

/** Light falls out over the alley. */
const beam: Actor = (pen) => {
  for (let reach = 14; reach < 80; reach += 16) {
    // Half of an oval, in steps.
    for (let y = -48; y < 48; y += 6) {
      const across = reach * Math.sqrt(1 - ((y + 3) / 48) ** 2);
      pen.box('#ffc8680c', -across, y - 47, across, 6);
    }
  }
};

const child: Actor = (pen, _age, frame) => {
  const beat = frame.reducedMotion ? 0 : frameEvery(frame, 11) % 2;
  pen.sprite('child', beat, 0, 1 - 4 * beat);
  for (let heart = 0; heart < HEARTS.count && !frame.reducedMotion; heart++) {
    const risen = (frame.tick + (heart * HEARTS.ticks) / HEARTS.count) % HEARTS.ticks;
    const x = Math.sin(heart * 2.4) * (6 + risen / 2);
    pen.sprite('heart-back', 0, x, -42 - risen * 0.8);
  }
};

function roof(pen: Pen): void {
  const tiles = '#5c2c44';
  pen.box(WALL, 170, -170, 18, 40).box(pen.texture(Texture.Brick), 170, -170, 18, 40);
  pen.box(WOOD, 168, -173, 22, 4).settle(smoke, 179, -174);
  for (const ink of [tiles, pen.texture(Texture.Scales)])
    pen.taper(ink, WIDTH / 2, EAVES - 44, 44, WIDTH - 70, WIDTH);
  pen.taper(WOOD, 100, EAVES - 60, 60, 2, 100).taper(WALL, 100, EAVES - 52, 52, 0, 84);
  // The attic's window is a cat's face.
  pen.oval(LIGHT.glow, 100, EAVES - 18, 17).oval(LIGHT.gold, 100, EAVES - 17, 11, 9);
  for (const side of [-1, 1]) {
    pen.taper(LIGHT.gold, 100 + side * 7, EAVES - 32, 10, 1, 9);
    pen.box(WOOD, 99 + side * 5, EAVES - 20, 2, 4);
  }
  pen.box(WOOD, 99, EAVES - 14, 2, 2).band(WOOD, EAVES - 1, 6);
  pen.bays(14, (x, bay) => {
    const y = EAVES + 5 + (bay % 2) * 2;
    pen.oval(LIGHT.glow, x, y, 4).box(bay % 2 ? LIGHT.bright : '#f09cb0', x - 1, y - 1, 2, 3);
  });
}

function greatWindow(pen: Pen): void {
  const { x, top, width } = WINDOW;
  const isOpen = pen.hasCatPassed(OPENS_AT);
  pen.arch(LIGHT.glow, x, top - 8, width + 20, 120).arch(WOOD, x, top - 3, width + 6, 120);
  pen.arch(LIGHT.gold, x, top, width, 120);
  if (!isOpen) {
    pen.box(WOOD, x - 2, top, 4).box(WOOD, x - width / 2, top + 24, width, 3);
    for (let y = top + 30; y < 0; y += 8) pen.box('#5c3438', x - width / 2, y, width, 5);
    return;
  }
  pen.arch(LIGHT.glow, x, top + 14, 30, 120);
  for (const side of [-1, 1]) {
    const edge = x + (side * width) / 2;
    for (let fold = 0; fold < 4; fold++) {
      const ink = fold % 2 ? '#8c3850' : ROSE;
      pen.box(ink, edge - side * (fold * 3 + 1.5) - 1.5, top + 20 - fold * 3, 3, 78 - fold * 17);
    }
    pen.box('#5c3438', edge + side * 6 - 3, top + 22, 6);
  }
  pen.settle(beam, 0, -1);
}

function front(pen: Pen): void {
  for (const x of [106, 150, 194]) {
    pen
      .arch(LIGHT.glow, x, -84, 36, 66)
      .arch(WOOD, x, -80, 28, 58)
      .arch(LIGHT.gold, x, -78, 24, 54);
    pen
      .box(WOOD, x - 1, -78, 2, 54)
      .box(WOOD, x - 12, -60, 24, 2)
      .box(WOOD, x - 15, -22, 30, 6);
    for (let bloom = -12; bloom < 14; bloom += 6) pen.oval(ROSE, x + bloom, -24, 2);
  }
  pen.sprite('tenant', 0, 106, -25);
}

function room(pen: Pen): void {
  const [left, width] = [WALL_WIDTH + 2, WIDTH - WALL_WIDTH - 8];
  pen.box(DARK, left - 2, EAVES, width + 4).box('#84503c', left, EAVES + 5, width);
  for (let x = left + 4; x < WIDTH - 10; x += 12) pen.box('#8c5840', x, EAVES + 5, 5);
  pen.box('#5c3430', left, -26, width).box('#a06c44', left, -28, width, 2);
  // A lamp, and its light.
  for (const foot of [130, 84]) pen.taper(LIGHT.glow, 132, -82, 82, 16, foot);
  pen.box(WOOD, 131, EAVES, 2, 18).oval(LIGHT.bright, 132, -82, 4);
  pen.taper(ROSE, 132, -93, 11, 6, 24, Curve.Domed);
  for (let x = 6; x < width; x += 11) {
    const y = EAVES + 8 + sagAt((x % 72) / 72, 9);
    pen.oval(pen.pick([ROSE, '#5c7c88', '#c09c68'], x), left + x, y, 3, 4);
  }
  // The cat's portrait, over an armchair.
  pen.box(WOOD, 84, -80, 30, 28).box('#48506c', 86, -78, 26, 24).sprite('cat-idle', 0, 98, -55);
  pen.arch('#48686c', 98, -42, 28, 38).box('#3c545c', 80, -20, 36, 16).box(GLINT, 87, -18, 22, 5);
  pen.oval('#48686c', 82, -21, 4).oval('#48686c', 114, -21, 4);
  pen.box(WOOD, 83, -4, 3).box(WOOD, 110, -4, 3);
  // The stove, with books and a clock on the mantel.
  pen.box('#6c3838', 160, EAVES + 5, 38).box(pen.texture(Texture.Brick), 160, EAVES + 5, 38);
  pen.box(WOOD, 156, -46, 46, 4).arch(DARK, 179, -36, 28, 36).oval(LIGHT.glow, 179, -12, 20);
  pen.oval(LIGHT.gold, 179, -11, 9, 7).oval(LIGHT.bright, 179, -9, 5, 3).box(WOOD, 168, -6, 22, 4);
  for (let book = 0; book < 4; book++)
    pen.box(book % 2 ? '#5c7c88' : ROSE, 162 + book * 4, -58 + book, 3, 12 - book);
  pen.arch(WOOD, 189, -62, 14, 16).oval('#c09c68', 189, -55, 4).box(WOOD, 189, -58, 1, 4);
  // Supper, and the way out to another night.
  pen.oval('#c09c68', 151, -7, 5, 3).taper('#5c7c88', 151, -6, 6, 16, 10);
  pen.box(WOOD, 204, -76, 20).box('#30284c', 207, -72, 17).box(SHADOW, left, -2, width);
  pen.settle(child, 132, -1);
}

/** The neighbours below, who have all waited up. */
function storeysBelow(pen: Pen): void {
  pen.band('#382032', 0).band(pen.texture(Texture.Brick), 0);
  cornice(pen, WOOD, 0, 10).storeys(24, 46, (y) => {
    pen.bays(44, (x, bay) => {
      const isLit = pen.hasCatPassed(OPENS_AT + y);
      pen.box('#5c3438', x - 16, y + 8, 32, 22).box(WOOD, x - 12, y + 31, 24, 4);
      pane(pen, { dark: isLit ? LIGHT.gold : '#30284c', lit: [LIGHT.gold] }, x, y, 18, 30, true);
      if (isLit && (bay + y) % 2) pen.sprite('tenant', 5, x, y + 30);
    });
  });
  partyWalls(pen);
}

function topFloor(pen: Pen): void {
  pen.band(WALL, EAVES).band(pen.texture(Texture.Brick), EAVES);
  if (pen.sees(WALL_WIDTH, EAVES, WIDTH, -EAVES))
    (pen.hasCatPassed(ENTERED_AT) ? room : front)(pen);
  if (pen.sees(0, EAVES, WALL_WIDTH, -EAVES)) greatWindow(pen);
  roof(pen);
}

/** Stands at the start of a platform `length` long, whose roof is at `y`. */
export function house(y: number, length: number): Piece[] {
  const part = (design: Design, width: number, top: number, bottom: number): Piece => {
    return { design, x: 0, y, width, seed: 0, bounds: { left: 0, right: width, top, bottom } };
  };
  return [part(topFloor, WIDTH, y - HEIGHT, y), part(storeysBelow, length, y, Infinity)];
}
