// The picture: an EaselJS stage, with the backdrop behind a world container that the camera scrolls.

import Container from '@createjs/easeljs/src/display/Container';
import Stage from '@createjs/easeljs/src/display/Stage';
import type { District } from '../../core/level/districts';
import { LOOKS, type Look } from '../../core/progress/looks';
import { TICKS_PER_SECOND } from '../../core/rules/units';
import type { RunEvent } from '../../core/sim/events';
import type { Platform } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';
import { PAGES } from '../../generated/manifest';
import { loadImage } from '../host/load-assets';
import type { Appearance, FrameTime, Scene } from './scene';
import { ArcsView, type Arcs } from './arcs-view';
import type { Atlas } from './atlas';
import { drawBestMarker } from './best-marker';
import { Camera } from './camera';
import { CatView } from './cat-view';
import { drawDebugOverlay } from './debug-overlay';
import { Effects } from './effects';
import { GhostView } from './ghost-view';
import { Layer } from './layer';
import { LiveTiles } from './live-tiles';
import { Backdrop, type SceneryView } from './scenery/backdrop';
import { DistrictLoader } from './scenery/district-loader';
import type { Vista } from './scenery/vista';
import { toPixels, type Shot } from './shot';
import { StreetLife } from './street-life';
import { RunSubject } from './subject';
import { TerrainCache } from './terrain-cache';
import { ThingsView } from './things-view';
import type { Viewport } from './viewport';
import { divide } from './whole';

/** The world container's origin is moved up in steps of this many pixels. */
const ORIGIN_STEP = 4096;
/** A district is fetched and painted from this many pixels before it: 20 s at top speed. */
const PREPARING_DISTANCE = 3750;
const STILL: FrameTime = { elapsed: 0, blend: 1 };
/** Keeps the whole-tick clock from stuttering when frames fall right on its ticks. */
const TICK_TOLERANCE = 0.25;

export class StageScene implements Scene {
  private readonly stage: Stage;
  private readonly world = new Container();
  private readonly camera = new Camera();
  private readonly backdrop: Backdrop;
  private readonly districts: DistrictLoader;
  private readonly terrain: TerrainCache;
  private readonly liveTiles: LiveTiles;
  private readonly cat: CatView;
  private readonly effects: Effects;
  private readonly scenery: SceneryView = {
    scrollX: 0,
    lift: 0,
    seconds: 0,
    reducedMotion: false,
    highContrast: false,
  };
  private viewport!: Viewport;
  /** Both are made by `show`, which comes before any drawing. */
  private shot!: Shot;
  private subject!: RunSubject;
  private ghost: GhostView | null = null;
  private arcs: ArcsView | null = null;
  /** The look last asked for. */
  private look: Look = LOOKS[0];
  private wornLook: Look | undefined;
  private lastTime = STILL;
  private bestMetres = 0;
  /** The height that the backdrop is drawn for: that of the area's start. */
  private neutralY = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly atlas: Atlas,
    debug: boolean,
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
    this.terrain = new TerrainCache(atlas);
    this.liveTiles = new LiveTiles(atlas);
    this.cat = new CatView(atlas);
    this.effects = new Effects(atlas);
    const streetLife = new StreetLife(atlas);
    const things = new ThingsView(atlas);

    this.world.addChild(
      new Layer((context) => {
        this.terrain.draw(context, this.shot);
        streetLife.draw(context, this.shot);
        drawBestMarker(context, atlas, this.shot, this.bestMetres);
        this.liveTiles.draw(context, this.shot);
        things.draw(context, this.shot);
        this.ghost?.draw(context, this.shot, this.lastTime);
        this.cat.scarf.draw(context, this.shot);
      }),
      this.cat.sprite,
      new Layer((context) => {
        this.effects.particles.draw(context, this.shot);
        this.arcs?.draw(context, this.shot);
      }),
    );
    this.stage.addChild(
      new Layer((context) => this.backdrop.draw(context, this.scenery)),
      this.world,
      new Layer((context) => this.backdrop.drawFront(context, this.scenery)),
    );
    if (debug) {
      this.stage.addChild(
        new Layer((context) =>
          drawDebugOverlay(context, this.shot, this.camera.bands(this.shot.run.world.steering)),
        ),
      );
    }
  }

  fit(viewport: Viewport, painted?: Vista): void {
    this.viewport = viewport;
    this.camera.fit(viewport);
    this.frameArcs();
    this.backdrop.resize(viewport.width, viewport.height, viewport.groundY);
    if (painted) this.backdrop.adopt(painted);
    this.redraw();
  }

  /** Paints everything afresh, for when the browser has dropped its canvases. */
  repaint(): void {
    this.backdrop.repaint();
    this.terrain.forget();
    this.redraw();
  }

  show(run: Run, bestMetres: number): void {
    const { tick = 0, time = 0 } = (this.shot as Shot | undefined) ?? {};
    const { reducedMotion } = this.scenery;
    const place = { left: 0, top: 0, right: 0, bottom: 0, originX: 0, heroX: 0, heroY: 0 };
    this.shot = { run, ...place, tick, time, lag: 0, reducedMotion };
    this.subject = new RunSubject(run);
    this.bestMetres = bestMetres;
    this.showGhost(null);
    this.showArcs(null);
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

  showGhost(run: Run | null): void {
    this.ghost = run && new GhostView(this.atlas, run);
  }

  showArcs(arcs: Arcs | null): void {
    if (arcs ? this.scenery.reducedMotion : this.arcs) this.camera.cut();
    this.arcs = arcs && new ArcsView(this.atlas, arcs);
    this.frameArcs();
  }

  beforeStep(): void {
    this.subject.remember();
    this.ghost?.subject.remember();
  }

  react(event: RunEvent, x: number, y: number, value: number): void {
    const { shot } = this;
    if (event === 'door') this.cut();
    if (event === 'spring') this.liveTiles.bounceSpring(toPixels(x), toPixels(y), shot.tick);
    this.cat.react(event, shot.tick);
    this.effects.react(shot, event, toPixels(x), toPixels(y), value);
  }

  celebrate(): void {
    this.effects.celebrate(this.shot);
  }

  setAppearance({ reducedMotion, highContrast }: Appearance): void {
    const { scenery } = this;
    if (reducedMotion === scenery.reducedMotion && highContrast === scenery.highContrast) return;
    scenery.reducedMotion = reducedMotion;
    scenery.highContrast = highContrast;
    this.redraw();
  }

  draw(time: FrameTime): void {
    const { shot, subject, camera, effects, scenery } = this;
    this.lastTime = time;
    shot.time += time.elapsed;
    shot.tick = Math.floor(shot.time + TICK_TOLERANCE);
    shot.lag = shot.run.state.outcome === 'running' ? 1 - time.blend : 0;
    shot.reducedMotion = scenery.reducedMotion;
    subject.read(time);
    camera.follow(subject, time);
    effects.update(shot);

    shot.heroX = subject.x;
    shot.heroY = subject.y;
    shot.left = camera.x + effects.shakeX;
    shot.top = camera.y + effects.shakeY;
    shot.right = shot.left + this.viewport.width;
    shot.bottom = shot.top + this.viewport.height;
    shot.originX = divide(shot.left, ORIGIN_STEP) * ORIGIN_STEP;
    this.world.x = shot.originX - shot.left;
    this.world.y = 0 - shot.top;
    this.cat.update(shot);

    scenery.scrollX = camera.x;
    scenery.lift = this.neutralY - camera.y - this.viewport.groundY;
    scenery.seconds = shot.time / TICKS_PER_SECOND;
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
      drawnX: this.shot.heroX,
      drawnY: this.shot.heroY,
      displayObjects: this.stage.children.length + this.world.children.length,
      bands: camera.bands(this.shot.run.world.steering),
    };
  }

  private async fetchLook(look: Look): Promise<void> {
    const sheet =
      look === LOOKS[0] ? null : (await import('../../generated/looks')).LOOK_SHEETS[look];
    const image = sheet ? await loadImage(sheet.src) : this.atlas.image;
    if (!image || look !== this.look) return;
    this.cat.dress(image, sheet?.scarf);
    this.wornLook = look;
    this.redraw();
  }

  private frameArcs(): void {
    this.camera.framing = this.arcs?.framing(this.viewport) ?? null;
  }

  private cut(): void {
    this.neutralY = toPixels(this.shot.run.area.start.y);
    this.subject.cut();
    this.camera.cut();
    this.cat.reset();
    this.effects.clear();
  }

  /** Draws the last frame again, as a pause needs when the screen turns. */
  private redraw(): void {
    if (this.shot as Shot | undefined) this.draw({ elapsed: 0, blend: this.lastTime.blend });
  }

  private followDistricts(): void {
    const { current, next, platforms } = this.shot.run.world;
    // The sky turns as the first building of the new district comes into view.
    const { district } = (next && toPixels(next.left) < this.shot.right ? next : current).plan;
    void this.districts.load(district);
    this.backdrop.setDistrict(district, false);
    let last = platforms.length - 1;
    const horizon = this.shot.right + PREPARING_DISTANCE;
    while (last > 0 && toPixels((platforms[last] as Platform).left) > horizon) last--;
    const coming = (platforms[last] as Platform).plan.district;
    if (coming === district) return;
    void this.districts.load(coming);
    this.backdrop.prepare(coming);
  }
}
