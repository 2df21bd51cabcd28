// Keeps a container in the world for each pooled platform, and fills those near the screen.

import type Container from '@createjs/easeljs/src/display/Container';
import { POOL_SIZE } from '../../core/sim/platform-recycler';
import type { Atlas } from './atlas';
import { AtlasSprite } from './atlas-sprite';
import { BestMarker } from './best-marker';
import { AlleyWire } from './alley-wire';
import { toPixels, type FrameContext } from './frame-context';
import { PlatformView } from './platform-view';
import { Pool } from './pool';
import { SiteView } from './site-view';
import type { SetPieceView } from './set-pieces/set-piece-view';
import { CHUNK_PIXELS, TerrainCache } from './terrain-cache';
import { ThingPoser } from './thing-poser';
import { TilePoser } from './tile-poser';

/** For all the platforms together. */
const POOLED_SPRITES = 128;

interface Slot {
  readonly view: PlatformView;
  readonly wire: AlleyWire;
  readonly site: SiteView;
}

export class CourseView {
  readonly terrain: TerrainCache;
  readonly tiles: TilePoser;
  readonly bestMarker: BestMarker;
  private readonly things = new ThingPoser();
  /** In the order of the run's platforms, which is that of the world's first children. */
  private readonly slots: Slot[];

  /** @param world Must be empty, so that whatever is added to it later lies over the platforms. */
  constructor(
    atlas: Atlas,
    private readonly world: Container,
    private readonly setPieces: SetPieceView,
  ) {
    const sprites = new Pool(POOLED_SPRITES, () => new AtlasSprite());
    this.terrain = new TerrainCache(atlas);
    this.tiles = new TilePoser(atlas);
    this.bestMarker = new BestMarker(atlas);
    this.slots = Array.from({ length: POOL_SIZE }, () => {
      const wire = new AlleyWire();
      const site = new SiteView(atlas);
      return { view: world.addChild(new PlatformView(atlas, sprites, site, wire)), wire, site };
    });
    this.slots[0]?.view.addMarker(this.bestMarker);
    world.addChild(sprites, this.terrain.pool);
  }

  update(frame: FrameContext): void {
    const { slots } = this;
    const { platforms } = frame.run.world;
    this.followRecycler(frame);
    slots.forEach(({ view }, index) =>
      view.beginFrame(frame, platforms[index], slots[index + 1]?.view),
    );
    this.terrain.beginFrame();
    this.setPieces.beginFrame();
    for (const { view, wire, site } of slots) {
      const { platform } = view;
      this.setPieces.update(frame, view);
      // Terrain is painted a chunk ahead of the screen, and nothing else looks as far.
      if (platform && toPixels(platform.reachLeft) < frame.right + CHUNK_PIXELS) {
        this.terrain.update(view, site.update(frame, view.screen, platform), frame.heroX - view.x);
        wire.update(frame, view, platform);
        this.bestMarker.update(frame, view);
        this.tiles.update(frame, view, platform);
        this.things.update(frame, view, platform);
      }
      view.endFrame();
    }
  }

  showLife(isShown: boolean): void {
    for (const { site } of this.slots) site.visible = isShown;
  }

  /** Each platform that the recycler has moved to the end takes its container with it. */
  private followRecycler({ run }: FrameContext): void {
    const { slots } = this;
    const recycled = slots.findIndex(({ view }) => view.platform === run.world.platforms[0]);
    if (recycled <= 0) return;
    for (const slot of slots.splice(0, recycled)) {
      slots.push(slot);
      this.world.setChildIndex(slot.view, POOL_SIZE - 1);
    }
  }
}
