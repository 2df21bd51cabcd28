// A twist's picture: the game's own sprites on a roof, before the sky that its day begins under.

import type { VNode } from 'preact';
import type { DailyNight } from '../../../core/courses/daily-night';
import { DISTRICTS, type District } from '../../../core/level/districts';
import { PAGES } from '../../../generated/manifest';
import { INKS } from '../../content/inks';
import { loadImage } from '../../host/load-assets';
import { em } from '../../ui/em';
import { Atlas } from '../../view/atlas';
import { BackdropCache } from '../../view/scenery/backdrop-cache';
import { PixelCanvas } from '../../view/scenery/pixel-canvas';
import { loadTheme } from '../../view/scenery/themes';
import { TWISTS } from './twists';
import './daily-parts.css';

/** In pixels. A narrow page shows only its middle, and a low one its foot. */
const PICTURE = { width: 280, height: 196, roofY: 188 };
/** The sky is painted as for this screen, whose roofs are lower, so that the city stays low. */
const SKY = { width: PICTURE.width, height: 280, groundY: 206 };
const WALL = '#241a3c';

let sprites: HTMLImageElement | null = null;
const skies = new Map<District, BackdropCache>();

function skyOf(district: District): BackdropCache {
  const sky = skies.get(district) ?? new BackdropCache(district, SKY);
  skies.set(district, sky);
  sky.paint(Infinity);
  return sky;
}

async function paint(canvas: HTMLCanvasElement, { twist, district }: DailyNight): Promise<void> {
  sprites ??= await loadImage(PAGES[DISTRICTS[0]]);
  if (!sprites) return;
  await loadTheme(district);
  const atlas = new Atlas(sprites);
  const pen = new PixelCanvas(PICTURE.width, PICTURE.height);
  for (const { image, top } of skyOf(district).layers) {
    for (let x = 0; x < PICTURE.width; x += image.width) pen.context.drawImage(image, x, top);
  }
  pen.context.translate(PICTURE.width / 2, PICTURE.roofY);
  TWISTS[twist.id].picture({
    pen,
    show: (sprite, x, y, frame) => atlas.draw(pen.context, sprite, x, y, frame),
    roof(from, to, y = 0) {
      pen.ink(WALL).rect(from, y, to - from, PICTURE.height);
      pen.ink(INKS.cream).rect(from, y, to - from, 2);
    },
  });
  canvas.getContext('2d')?.drawImage(pen.canvas, 0, 0);
}

const painted = new WeakSet<HTMLCanvasElement>();

/** It only decorates: put the twist's line beside it. */
export function TwistPicture({ night }: { night: DailyNight }): VNode {
  const { width, height } = PICTURE;
  function fill(canvas: HTMLCanvasElement | null): void {
    if (!canvas || painted.has(canvas)) return;
    painted.add(canvas);
    paint(canvas, night).catch(() => undefined);
  }
  const style = { width: em(width), height: em(height) };
  return (
    <div class="twist-picture" aria-hidden="true">
      <canvas key={night.seed} {...{ width, height, style }} ref={fill} />
    </div>
  );
}
