// A chain of Verlet bodies, for scarves and cables. It is only for looks, and decides nothing.

/** A body remembers where it was instead of a speed, so moving it also sets it going. */
export class VerletBody {
  x = 0;
  y = 0;
  lastX = 0;
  lastY = 0;
  /** Held in place by whatever the chain hangs from. */
  pinned = false;

  /** Its place in whole units. */
  get column(): number {
    return Math.round(this.x);
  }

  get row(): number {
    return Math.round(this.y);
  }

  /** @deprecated Release 1 exported it. `column` and `row` are now always up to date. */
  round(): void {}
}

export interface ChainSettings {
  readonly bodies: number;
  readonly gravity: number;
  /** The part of its speed that a body loses on each step. */
  readonly friction: number;
  /** How many times a step pulls the links back to length. More makes a stiffer chain. */
  readonly passes: number;
}

export class VerletChain {
  readonly bodies: readonly VerletBody[];
  /** The most that neighbours may be apart. They may be closer: a chain can go slack. */
  linkLength = 1;

  constructor(private readonly settings: ChainSettings) {
    this.bodies = Array.from({ length: settings.bodies }, () => new VerletBody());
  }

  /** Puts a body somewhere, at rest. */
  place(index: number, x: number, y: number, pinned: boolean): void {
    const body = this.bodies[index] as VerletBody;
    body.x = body.lastX = x;
    body.y = body.lastY = y;
    body.pinned = pinned;
  }

  step(): void {
    const { bodies } = this;
    const { gravity, friction, passes } = this.settings;
    for (const body of bodies) {
      if (body.pinned) continue;
      const { x, y } = body;
      body.x += (x - body.lastX) * (1 - friction);
      body.y += (y - body.lastY) * (1 - friction) + gravity;
      body.lastX = x;
      body.lastY = y;
    }
    // With one end free, only the farther body of each link gives way, so one pass is exact.
    const trails = !(bodies[bodies.length - 1] as VerletBody).pinned;
    for (let pass = 0; pass < passes; pass++) {
      for (let index = 1; index < bodies.length; index++) {
        this.tighten(bodies[index - 1] as VerletBody, bodies[index] as VerletBody, trails);
      }
    }
  }

  private tighten(near: VerletBody, far: VerletBody, trails: boolean): void {
    const dx = far.x - near.x;
    const dy = far.y - near.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length <= this.linkLength) return;
    const farGives = far.pinned ? 0 : 1;
    const nearGives = near.pinned || (trails && farGives) ? 0 : 1;
    const share = (1 - this.linkLength / length) / Math.max(1, farGives + nearGives);
    far.x -= dx * share * farGives;
    far.y -= dy * share * farGives;
    near.x += dx * share * nearGives;
    near.y += dy * share * nearGives;
  }
}
