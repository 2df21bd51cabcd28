// The container of one pooled platform. It lies at the platform's own origin, the top left corner
// of its grid, and all that it holds is placed from there.

import Container from '@createjs/easeljs/src/display/Container';
import type DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import type { Box } from '../../core/physics/box';
import type { PlacedThing, Platform } from '../../core/sim/platform';
import type { SpriteName } from '../../generated/sprites';
import { LAYOUTS, type Atlas } from './atlas';
import type { AtlasSprite } from './atlas-sprite';
import { BuildingGroup } from './building-group';
import { toPixels, type Edges } from './frame-context';
import type { Pool } from './pool';
import { TileRuns } from './tile-runs';

/** Is filled afresh on each frame, with the sprites that it had and more from the pool. */
class SpriteGroup extends Container<AtlasSprite> {
  private used = 0;

  constructor(private readonly pool: Pool<AtlasSprite>) {
    super();
  }

  nextSprite(): AtlasSprite {
    return this.children[this.used++] ?? this.addChild(this.pool.spare());
  }

  releaseUnused(): void {
    if (this.used < this.children.length) this.pool.addChild(...this.children.slice(this.used));
    this.used = 0;
  }
}

type GroupName = 'tiles' | 'things';

export class PlatformView extends Container {
  /** Undefined while the course has fewer platforms than there are views, as a level does. */
  platform: Platform | undefined;
  next: PlatformView | undefined;
  readonly screen: Edges = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly terrain = new Container();
  readonly buildings = new BuildingGroup(this.screen);
  /** The things that a set piece draws on this frame. */
  readonly dressed: PlacedThing[] = [];
  readonly tileRuns = new TileRuns();
  readonly groups: Readonly<Record<GroupName, SpriteGroup>>;

  constructor(
    private readonly atlas: Atlas,
    pool: Pool<AtlasSprite>,
    ...life: DisplayObject[]
  ) {
    super();
    const group = (): SpriteGroup => new SpriteGroup(pool);
    const { tiles, things } = (this.groups = {
      tiles: group(),
      things: group(),
    });
    this.buildings.addChild(this.terrain, ...life);
    this.addChild(this.buildings, tiles, this.tileRuns, things);
  }

  /** Where its tiles begin. The alley after it counts as its own, up to where the next one's do. */
  get left(): number {
    return this.platform ? toPixels(this.platform.left) - this.x : Infinity;
  }

  get end(): number {
    return this.next ? this.next.x + this.next.left - this.x : Infinity;
  }

  beginFrame(world: Edges, platform: Platform | undefined, next: PlatformView | undefined): void {
    this.platform = platform;
    this.next = next;
    this.x = toPixels(platform?.plan.x ?? 0);
    this.y = toPixels(platform?.plan.y ?? 0);
    this.screen.left = world.left - this.x;
    this.screen.right = world.right - this.x;
    this.screen.top = world.top - this.y;
    this.screen.bottom = world.bottom - this.y;
    this.visible = false;
    this.tileRuns.clear();
    this.buildings.beginFrame();
    this.dressed.length = 0;
  }

  /**
   * Shows a sprite on this frame, if it is on the screen. The next platform is drawn over this one,
   * so what reaches over it, as a crow does on its way in, goes in that one's container.
   */
  show(
    group: GroupName,
    name: SpriteName,
    frame: number,
    x: number,
    y: number,
    flip = false,
  ): void {
    const { screen, next } = this;
    const { width, height, anchorX, anchorY } = LAYOUTS[name];
    const left = x - (flip ? width - anchorX : anchorX);
    const top = y - anchorY;
    if (left >= screen.right || left + width <= screen.left) return;
    if (top >= screen.bottom || top + height <= screen.top) return;
    if (next && left + width > this.end)
      return next.show(group, name, frame, x + this.x - next.x, y + this.y - next.y, flip);
    this.groups[group].nextSprite().show(this.atlas.pageOf(name), name, frame).place(x, y, flip);
    this.visible = true;
  }

  /** Covers a box, which is placed from `x` and `y`, with a repeating sprite. */
  cover(name: SpriteName, frame: number, box: Readonly<Box>, x: number, y: number): void {
    const { screen } = this;
    const placed = { ...box, x: x + box.x, y: y + box.y };
    if (placed.x >= screen.right || placed.x + box.width <= screen.left) return;
    if (placed.y >= screen.bottom || placed.y + box.height <= screen.top) return;
    this.tileRuns.cover(this.atlas.patternOf(name, frame), placed);
  }

  /** Puts a marker in front of the scenery, and behind all that matters to the hero. */
  addMarker(marker: DisplayObject): void {
    if (marker.parent !== this) this.addChildAt(marker, this.getChildIndex(this.groups.tiles));
  }

  endFrame(): void {
    const { tiles, things } = this.groups;
    for (const group of [tiles, things]) group.releaseUnused();
    this.visible ||= this.left < this.screen.right && this.end > this.screen.left;
  }
}
