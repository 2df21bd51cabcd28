// What a hero has done to a level that still matters: the reach's counterpart of a run's marks.
// Each past exists once, so heroes with the same one can share a band of heights.

export interface Deed {
  readonly kind: 'grazed' | 'stomped' | 'aimed' | 'loosened';
  /** Of the hazard or slab. */
  readonly id: number;
  /** Past this x it no longer matters. */
  readonly until: number;
  /** The ledge that a crow is aimed at, or the x by which a slab has fallen. Null if not known. */
  readonly value: number | null;
}

/** All slabs that have fallen are alike. */
const LONG_AGO = 0;
/** Past the end of any level, and still a small integer. */
const NEVER = 1 << 29;

export class Past {
  /** Among those that come from the same blank one. */
  readonly id: number;
  private readonly expires: number;
  private readonly onLedges = new Map<number | null, Past>();
  private readonly afterDeeds = new Map<Deed, Past>();

  /** @param ledge The height last stood at, where a crow or a cable makes it matter. */
  constructor(
    readonly ledge: number | null = null,
    private readonly deeds: readonly Deed[] = [],
    private readonly all = new Map<string, Past>(),
  ) {
    this.id = all.size;
    this.expires = deeds.reduce((x, deed) => Math.min(x, deed.until, fallsAt(deed)), NEVER);
    all.set(keyOf(ledge, deeds), this);
  }

  find(kind: Deed['kind'], id: number): Deed | undefined {
    for (const deed of this.deeds) if (deed.id === id && deed.kind === kind) return deed;
    return undefined;
  }

  on(ledge: number | null): Past {
    if (ledge === this.ledge) return this;
    const past = this.onLedges.get(ledge) ?? this.of(ledge, this.deeds);
    this.onLedges.set(ledge, past);
    return past;
  }

  after(deed: Deed): Past {
    let past = this.afterDeeds.get(deed);
    if (past) return past;
    past = this.of(this.ledge, [...this.deeds, deed].sort(byThing));
    this.afterDeeds.set(deed, past);
    return past;
  }

  /** Less what no longer matters at `x`. */
  at(x: number): Past {
    if (x <= this.expires) return this;
    return this.of(
      this.ledge,
      this.deeds
        .filter(({ until }) => until >= x)
        .map((deed) => (fallsAt(deed) < x ? { ...deed, value: LONG_AGO } : deed)),
    );
  }

  private of(ledge: number | null, deeds: readonly Deed[]): Past {
    return this.all.get(keyOf(ledge, deeds)) ?? new Past(ledge, deeds, this.all);
  }
}

function fallsAt({ kind, value }: Deed): number {
  return kind === 'loosened' && value ? value : NEVER;
}

function byThing(a: Deed, b: Deed): number {
  return a.id - b.id || Number(a.kind > b.kind) - Number(a.kind < b.kind);
}

function keyOf(ledge: number | null, deeds: readonly Deed[]): string {
  return `${ledge} ${deeds.map(({ kind, id, value }) => `${kind} ${id} ${value}`).join()}`;
}
