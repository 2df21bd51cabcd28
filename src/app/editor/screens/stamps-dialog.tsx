// The stamps to choose from. They are fetched when it is first opened.

import { Component, type VNode } from 'preact';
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

export class Stamps extends Component<Props, { group?: string }> {
  override render({ tier, last, choose, back }: Props): VNode {
    const groups = stampsFor(tier);
    const shown =
      groups.find(({ name }) => name === this.state.group) ??
      groups.find(({ stamps }) => stamps.some(({ title }) => title === last)) ??
      groups[0];
    return (
      <Dialog title="Stamps" kind="page stamps">
        <div class="groups set" role="group" aria-label="Kinds of stamp">
          {groups.map(({ name }) => (
            <button
              aria-pressed={name === shown?.name}
              onClick={() => this.setState({ group: name })}
            >
              <small>{name}</small>
            </button>
          ))}
        </div>
        <Body key={shown?.name}>
          <p class="muted">Parts of the game, to drop in and change.</p>
          <div class="stamp-grid set" role="group" aria-label={shown?.name}>
            {shown?.stamps.map((stamp) => (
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
        </Body>
        <Button primary label="Back" onPress={back} />
      </Dialog>
    );
  }
}
