// What one platform is built as, and the birds, smoke and people on it. It is only scenery.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import type { Platform, PlatformPlan } from '../../core/sim/platform';
import type { Atlas } from './atlas';
import type { Edges, FrameContext } from './frame-context';
import { seedOf, type BuildingSite } from './scenery/buildings';
import type { Site, Theme } from './scenery/theme';
import { themeOf } from './scenery/themes';

/** A new one is made whenever the platform must be painted anew. */
export interface Ground extends BuildingSite {
  readonly tiles: Platform;
  readonly plan: PlatformPlan;
  readonly theme: Theme;
  readonly site: Site | undefined;
}

export class SiteView extends DisplayObject {
  private ground: Ground | undefined;

  constructor(private readonly atlas: Atlas) {
    super();
  }

  update(frame: FrameContext, screen: Edges, platform: Platform): Ground {
    const { plan } = platform;
    const district = this.atlas.drawable(plan.district);
    const theme = themeOf(district);
    if (this.ground?.plan !== plan || this.ground.theme !== theme || this.ground.site?.isOutdated) {
      const seed = seedOf(plan);
      const site = theme.architect?.(platform, this.atlas, seed);
      this.ground = { tiles: platform, district, seed, hasFacades: !!site, plan, theme, site };
    }
    this.ground.site?.update(frame, screen);
    return this.ground;
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    this.ground?.site?.drawLife(context);
    return true;
  }
}
