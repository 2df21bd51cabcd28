// The picture: an EaselJS stage, with the backdrop behind a world container that the camera scrolls.

import Container from '@createjs/easeljs/src/display/Container';
import type DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import Stage from '@createjs/easeljs/src/display/Stage';
import { DISTRICTS, type District } from '../../core/level/districts';
import type { Box, Point } from '../../core/physics/box';
import { LOOKS, type Look } from '../../core/progress/looks';
import { TICKS_PER_SECOND } from '../../core/rules/units';
import type { RunEvent } from '../../core/sim/events';
import type { Run } from '../../core/sim/run';
import { PAGES } from '../../generated/manifest';
import { loadImage } from '../host/load-assets';
import type { Appearance, FrameTime, Rival, Scene } from './scene';
import { ArcsView, type Arcs } from './arcs-view';
import type { Atlas } from './atlas';
import { Batch } from './batch';
import { Camera } from './camera';
import { Caption } from './caption';
import { CourseView } from './course-view';
import { drawDebugOverlay } from './debug-overlay';
import { Effects } from './effects';
import { PREPARING_DISTANCE, toPixels, type FrameContext } from './frame-context';
import { frameWithin, zoomedOut, type Zoom } from './framing';
import type { GhostView } from './ghost-view';
import { HazardZones } from './hazard-zones';
import { HeroView } from './hero-view';
import type { Lamp } from './lamp';
import { MultiplierRing } from './multiplier-ring';
import { Backdrop, type SceneryView } from './scenery/backdrop';
import { DistrictLoader } from './scenery/district-loader';
import type { BackdropCache } from './scenery/backdrop-cache';
import { SetPieceView } from './set-pieces/set-piece-view';
import { RunSubject } from './subject';
import type { Viewport } from './viewport';
import { WashingLines } from './washing-lines';
import { WorldContainer } from './world-container';

const STILL: FrameTime = { elapsed: 0, blend: 1 };
/** Keeps the whole-tick clock from stuttering when frames fall right on its ticks. */
const TICK_TOLERANCE = 0.25;

function countDescendants(object: DisplayObject): number {
  const children = object instanceof Container ? (object as Container).children : [];
  return children.reduce((count, child) => count + 1 + countDescendants(child), 0);
}

export class StageScene implements Scene {
  readonly stage: Stage;
  private readonly world = new WorldContainer();
  private readonly camera = new Camera();
  private readonly backdrop: Backdrop;
  private readonly districts: DistrictLoader;
  private readonly course: CourseView;
  private readonly setPieces = new SetPieceView((size) =>
    this.effects.shake(size, this.frame.tick),
  );
  private readonly hero: HeroView;
  private readonly effects: Effects;
  private readonly washing: WashingLines;
  private readonly zones = new HazardZones();
  private readonly multiplier = new MultiplierRing();
  private readonly caption = new Caption();
  private readonly scenery: SceneryView = {
    scrollX: 0,
    lift: 0,
    seconds: 0,
    reducedMotion: false,
    highContrast: false,
  };
  /** The screen's own, and what is shown, which is more while the view has drawn back. */
  private fitted!: Viewport;
  private viewport!: Viewport;
  private zoom: Zoom = 1;
  /** The backdrop and the weather, which keep their size when the view draws back. */
  private readonly skies: readonly Batch[];
  /** Both are made by `show`, which comes before any drawing. */
  private frame!: FrameContext;
  private subject!: RunSubject;
  private ghost: GhostView | null = null;
  private lamp: Lamp | null = null;
  private arcs: { view: ArcsView; covered: () => Box[] } | null = null;
  /** The look last asked for. */
  private look: Look = LOOKS[0];
  private wornLook: Look | undefined;
  private lastTime = STILL;
  /** The height that the backdrop is drawn for: that of the area's start. */
  private neutralY = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly atlas: Atlas,
    hasOutlines: boolean,
  ) {
    this.stage = new Stage(canvas);
    // Its hit test reads pixels, which fingerprint protection scrambles; input is Hammer's.
    this.stage.enableDOMEvents(false);
    this.stage.tickOnUpdate = false;
    // The backdrop covers everything.
    this.stage.autoClear = false;

    this.backdrop = new Backdrop(atlas);
    this.districts = new DistrictLoader(
      atlas,
      (district) => loadImage(PAGES[district]),
      () => this.redraw(),
    );
    this.course = new CourseView(atlas, this.world, this.setPieces);
    this.hero = new HeroView(atlas);
    this.effects = new Effects(atlas);
    this.washing = new WashingLines(atlas);
    const { hero, effects } = this;
    this.world.addChild(this.washing, this.zones, this.caption, hero.scarf, this.multiplier);
    this.world.addChild(
      hero.umbrella,
      hero.cat,
      this.setPieces.over,
      effects.particles,
      effects.callouts,
    );
    const behind = new Batch((context) => this.backdrop.draw(context, this.scenery));
    const weather = new Batch((context) => this.backdrop.drawFront(context, this.scenery));
    this.skies = [behind, weather];
    this.stage.addChild(behind, this.world, weather);
    if (hasOutlines) {
      this.stage.addChild(
        new Batch((context) =>
          drawDebugOverlay(context, this.frame, this.camera.bands(this.frame.run.world.steering)),
        ),
      );
    }
  }

  fit(viewport: Viewport, painted?: BackdropCache): void {
    this.fitted = viewport;
    this.frameArcs();
    this.backdrop.resize(viewport.width, viewport.height, viewport.groundY);
    if (painted) this.backdrop.adopt(painted);
    this.redraw();
  }

  /** Paints everything afresh, for when the browser has dropped its canvases. */
  repaint(): void {
    this.backdrop.repaint();
    this.course.terrain.forget();
    this.setPieces.studio.forget();
    this.zones.pictures.clear();
    this.redraw();
  }

  show(run: Run, bestMetres: number): void {
    const { tick = 0, time = 0 } = (this.frame as FrameContext | undefined) ?? {};
    const { reducedMotion } = this.scenery;
    const place = { left: 0, top: 0, right: 0, bottom: 0, heroX: 0, heroY: 0 };
    this.frame = { run, ...place, tick, time, lag: 0, reducedMotion };
    this.subject = new RunSubject(run);
    this.course.bestMarker.metres = bestMetres;
    if (this.ghost) {
      this.world.removeChild(this.ghost);
      this.stage.removeChild(this.ghost.tag);
    }
    this.ghost = null;
    if (this.lamp) this.stage.removeChild(this.lamp.behind, this.lamp.before);
    this.lamp = null;
    this.fetchLamp(this.frame).catch(() => undefined);
    this.hideArcs();
    this.backdrop.setDistrict(run.world.current.plan.district, true);
    this.cut();
  }

  /**
   * Fetches a district's pictures, and resolves when they have come or failed. The scene asks for
   * them itself as a run nears; wait for this only so as not to begin in the first district's.
   */
  loadDistrict(district: District): Promise<void> {
    return this.districts.load(district);
  }

  /** The cat changes when the picture has come, and stays as it is if that fails. */
  setLook(look: Look): void {
    this.look = look;
    if (look !== this.wornLook) this.fetchLook(look).catch(() => undefined);
  }

  showGhost(rival: Rival, beside: Run): void {
    this.fetchGhost(rival, beside).catch(() => undefined);
  }

  showArcs(arcs: Arcs, covered: () => Box[]): void {
    this.hideArcs();
    const view = this.world.addChild(new ArcsView(this.atlas, this.frame.run.world.rules, arcs));
    this.arcs = { view, covered };
    if (this.scenery.reducedMotion) this.camera.cut();
    this.frameArcs();
  }

  showCaption(text: string, place: Point): void {
    this.caption.show(text, place);
  }

  beforeStep(): void {
    this.subject.remember();
  }

  react(event: RunEvent, x: number, y: number, value: number): void {
    const { frame } = this;
    if (event === 'door') this.cut();
    if (event === 'spring')
      this.course.tiles.lastBounce = { x: toPixels(x), y: toPixels(y), tick: frame.tick };
    if (event === 'fling') this.washing.twang(toPixels(x), frame.tick);
    this.hero.react(event, frame.tick);
    this.effects.react(frame, event, toPixels(x), toPixels(y), value);
  }

  celebrate(): void {
    this.effects.celebrate(this.frame);
  }

  setAppearance({ reducedMotion, highContrast }: Appearance): void {
    const { scenery } = this;
    if (reducedMotion === scenery.reducedMotion && highContrast === scenery.highContrast) return;
    scenery.reducedMotion = reducedMotion;
    scenery.highContrast = highContrast;
    this.redraw();
  }

  thinScenery(isThin: boolean): void {
    this.scenery.isThin = isThin;
    this.course.showLife(!isThin);
  }

  draw(time: FrameTime): void {
    const { frame, subject, camera, effects, scenery } = this;
    this.lastTime = time;
    frame.time += time.elapsed;
    frame.tick = Math.floor(frame.time + TICK_TOLERANCE);
    frame.lag = frame.run.state.outcome === 'running' ? 1 - time.blend : 0;
    frame.reducedMotion = scenery.reducedMotion;
    subject.read(time);
    camera.follow(subject, time);
    effects.updateShake(frame);

    frame.heroX = subject.x;
    frame.heroY = subject.y;
    frame.left = camera.x + effects.shakeX;
    frame.top = camera.y + effects.shakeY;
    frame.right = frame.left + this.viewport.width;
    frame.bottom = frame.top + this.viewport.height;
    this.world.scrollTo(frame.left, frame.top);
    this.course.update(frame);
    this.ghost?.update(frame, time);
    this.lamp?.update(time.elapsed);
    this.hero.update(frame);
    const { washing, zones, caption, multiplier } = this;
    for (const part of [washing, zones, caption, multiplier, effects.particles, effects.callouts])
      part.update(frame);

    scenery.scrollX = Math.floor(camera.x / this.zoom);
    scenery.lift = Math.floor((this.neutralY - camera.y - this.viewport.groundY) / this.zoom);
    scenery.seconds = frame.time / TICKS_PER_SECOND;
    this.followDistricts();
    this.stage.update();
  }

  /** For ?debug. In logical pixels. */
  describe(): object {
    const { camera, viewport } = this;
    return {
      ...viewport,
      x: camera.x,
      y: camera.y,
      drawnX: this.frame.heroX,
      drawnY: this.frame.heroY,
      displayObjects: countDescendants(this.stage),
      bands: camera.bands(this.frame.run.world.steering),
    };
  }

  private async fetchLook(look: Look): Promise<void> {
    const sheet =
      look === LOOKS[0] ? null : (await import('../../generated/looks')).LOOK_SHEETS[look];
    const image = sheet ? await loadImage(sheet.src) : this.atlas.image;
    if (!image || look !== this.look) return;
    this.hero.dress(image, sheet?.scarf);
    this.wornLook = look;
    this.redraw();
  }

  private async fetchGhost(rival: Rival, beside: Run): Promise<void> {
    const { GhostView } = await import('./ghost-view');
    if (beside !== this.frame.run) return;
    this.ghost = new GhostView(this.atlas.image, rival);
    this.world.addChildAt(this.ghost, this.world.getChildIndex(this.hero.scarf));
    this.stage.addChild(this.ghost.tag);
    this.redraw();
  }

  private async fetchLamp(frame: FrameContext): Promise<void> {
    const rules = frame.run.world.rules.lamp;
    if (!rules) return;
    const { Lamp } = await import('./lamp');
    if (frame !== this.frame) return;
    const { stage, world } = this;
    this.lamp = new Lamp(rules, frame);
    stage.addChildAt(this.lamp.behind, stage.getChildIndex(world));
    stage.addChildAt(this.lamp.before, stage.getChildIndex(world) + 1);
  }

  private hideArcs(): void {
    if (this.arcs) this.world.removeChild(this.arcs.view);
    this.arcs = null;
    this.frameArcs();
  }

  /** Draws back from lines that would not fit, by giving the canvas more and smaller pixels. */
  private frameArcs(): void {
    const { canvas, fitted, arcs } = this;
    const bounds = arcs?.view.bounds;
    const framing = bounds ? frameWithin(bounds, fitted, arcs.covered()) : null;
    this.camera.framing = framing;
    this.zoom = framing?.zoom ?? 1;
    if (arcs) arcs.view.zoom = this.zoom;
    const viewport = zoomedOut(fitted, this.zoom);
    // Sizing a canvas clears it and allocates it anew, so a retry must not.
    const isFitted = JSON.stringify(viewport) === JSON.stringify(this.viewport);
    if (isFitted && canvas.width === viewport.width) return;
    this.viewport = viewport;
    this.camera.fit(viewport);
    Object.assign(canvas, { width: viewport.width, height: viewport.height });
    (canvas.getContext('2d') as CanvasRenderingContext2D).imageSmoothingEnabled = false;
    for (const sky of this.skies) sky.scaleX = sky.scaleY = this.zoom;
  }

  private cut(): void {
    this.neutralY = toPixels(this.frame.run.area.start.y);
    this.subject.cut();
    this.camera.cut();
    this.hero.reset(this.frame.run.world.rules);
    this.effects.clear();
    this.caption.clear();
  }

  /** Draws the last frame again, as a pause needs when the screen turns. */
  private redraw(): void {
    if (this.frame as FrameContext | undefined)
      this.draw({ elapsed: 0, blend: this.lastTime.blend });
  }

  private followDistricts(): void {
    const { current, next, platforms } = this.frame.run.world;
    // The sky turns as the first building of the new district comes into view.
    const { district } = (next && toPixels(next.left) < this.frame.right ? next : current).plan;
    void this.districts.load(district);
    this.backdrop.setDistrict(district, false);
    // The next run may begin in any.
    if (this.frame.run.state.outcome !== 'running')
      for (const other of DISTRICTS) void this.districts.load(other);
    const horizon = this.frame.right + PREPARING_DISTANCE;
    const furthest = platforms.filter(({ left }) => toPixels(left) <= horizon).pop();
    const coming = furthest?.plan.district ?? district;
    if (coming === district) return;
    void this.districts.load(coming);
    this.backdrop.prepare(coming);
  }
}
