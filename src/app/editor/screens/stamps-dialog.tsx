// The stamps to choose from. They are fetched when it is first opened.

import type { VNode } from 'preact';
import { widthOf } from '../../../core/editing/area-edits';
import { secondsFor } from '../../../core/editing/places';
import { Button, Dialog } from '../../ui/kit';
import { Body } from '../../ui/page-parts';
import { stampsFor, type Stamp } from '../stamp-list';
import { Picture } from './picture';

interface Props {
  /** The level's speed. */
  readonly tier: number;
  /** The title of the one that was chosen last, which it opens at. */
  readonly last: string | undefined;
  readonly choose: (stamp: Stamp) => void;
  readonly back: () => void;
}

function reveal(button: HTMLElement | null): void {
  // It has no place until the rest of the screen is drawn.
  queueMicrotask(() => button?.scrollIntoView({ block: 'center' }));
}

function figuresOf({ clip, tiers }: Stamp, tier: number): string {
  if (tiers.includes(tier)) return `${Math.round(secondsFor(widthOf(clip.map), tier))} s`;
  return `speed ${[...new Set([tiers[0], tiers[tiers.length - 1]])].join('-')}`;
}

export function Stamps({ tier, last, choose, back }: Props): VNode {
  return (
    <Dialog title="Stamps" kind="page stamps">
      <Body>
        <p class="muted">Parts of the game, to drop in and change.</p>
        {stampsFor(tier).map(({ name, stamps }) => (
          <>
            <h2>{name}</h2>
            <div class="stamp-grid set" role="group" aria-label={name}>
              {stamps.map((stamp) => (
                <button
                  class="pictured"
                  ref={stamp.title === last ? reveal : undefined}
                  onClick={() => choose(stamp)}
                >
                  <Picture area={stamp.clip.map} mostColumns={Infinity} />
                  <small>
                    {stamp.title} <span class="figure muted">{figuresOf(stamp, tier)}</span>
                  </small>
                </button>
              ))}
            </div>
          </>
        ))}
      </Body>
      <Button primary label="Back" onPress={back} />
    </Dialog>
  );
}
