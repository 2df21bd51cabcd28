// The cat's room, in which each thing is a button, and the card that tells of the chosen one.

import type { VNode } from 'preact';
import type { Box } from '../../core/physics/box';
import { FURNISHINGS, furnishingsOf, type Furnishing } from '../../core/progress/furnishings';
import { furnishingReward, nearestReward, standingOf } from '../../core/progress/rewards';
import { HOME_ART } from '../../generated/home';
import { todayOf } from '../modes/daily/daily-mode';
import type { Game } from '../play/mode';
import { em } from '../ui/em';
import { Art, Progress } from '../ui/reward-parts';
import { SittingCat } from '../ui/sitting-cat';
import { COLLECTIONS, openCloseUp } from './collections';
import { BAY, BAYS, targetOf, type Bay, type Collection } from './floor-plan';
import { moveByPlace } from './move-by-place';
import './room.css';

export type Spot = Furnishing | Collection;

interface Props {
  readonly game: Game;
  readonly chosen: Spot;
  readonly choose: (spot: Spot) => void;
}

interface Account {
  readonly name: string;
  readonly how: string;
  readonly steps: number;
  readonly goal: number;
  /** Only for a furnishing that is won. */
  readonly remark?: string;
}

function isFurnishing(id: string): id is Furnishing {
  return id in FURNISHINGS;
}

function accountOf(spot: Spot, game: Game): Account {
  const { save } = game.profile;
  if (!isFurnishing(spot)) return { ...COLLECTIONS[spot], steps: COLLECTIONS[spot].progress(save) };
  const { name, requirement, steps, isWon } = standingOf(
    furnishingReward(spot),
    save,
    todayOf(game),
  );
  const remark = isWon ? FURNISHINGS[spot].remark : undefined;
  return { name, how: requirement.text, steps, goal: requirement.goal, remark };
}

function inWords({ how, steps, goal, remark }: Account): string {
  return remark ? `Won: ${how}. ${remark}` : `${how}: ${steps} of ${goal}`;
}

/** Where the nearest reward will go. */
export function nearestSpot(game: Game): Spot {
  const id = nearestReward(game.profile.save, todayOf(game))?.id ?? 'cushion';
  return isFurnishing(id) || id === 'medals' || id === 'keepsakes' ? id : 'looks';
}

function placed({ x, y, width, height }: Box): Record<string, string> {
  return { left: em(x), top: em(y), width: em(width), height: em(height) };
}

function BayView({ bay, game, chosen, choose }: Props & { bay: Bay }): VNode {
  const { save } = game.profile;
  const won = furnishingsOf(save);
  const { glow } = HOME_ART;
  const choosing = (spot: Spot): object => ({
    'aria-current': spot === chosen,
    onFocus: () => choose(spot),
    onMouseMove: () => choose(spot),
  });
  return (
    <div class="bay" style={{ width: em(BAY.width), height: em(BAY.height) }}>
      {bay.lights.map(
        ([x, y, from]) =>
          (!from || won.includes(from)) && (
            <Art name="glow" at={[x - glow.width / 2, y - glow.height / 2]} />
          ),
      )}
      {bay.fittings.map(([name, x, y]) => (
        <Art name={name} at={[x, y]} />
      ))}
      {bay.collections.map(([spot, box]) => {
        const { name, InRoom } = COLLECTIONS[spot];
        return (
          <button
            {...choosing(spot)}
            style={placed(box)}
            aria-label={name}
            aria-description={inWords(accountOf(spot, game))}
            aria-haspopup="dialog"
            onClick={() => openCloseUp(game, spot)}
          >
            <InRoom game={game} />
          </button>
        );
      })}
      {bay.furnishings.map((furnishing) => {
        const [id, x, y] = furnishing;
        const target = targetOf(furnishing);
        const account = accountOf(id, game);
        return (
          <button
            {...choosing(id)}
            style={placed(target)}
            aria-label={`${account.name}. ${inWords(account)}`}
            onClick={() => choose(id)}
          >
            <Art name={id} isWon={won.includes(id)} at={[x - target.x, y - target.y]} />
          </button>
        );
      })}
      {bay.cat && (
        <span class="resident" style={{ left: em(bay.cat[0]), top: em(bay.cat[1]) }}>
          <SittingCat look={save.look} />
        </span>
      )}
    </div>
  );
}

/** On a screen that is too small for all of the room. */
function showChosen(outdoors: Element | null): void {
  // The room is not yet in the page when its reference is given.
  queueMicrotask(() =>
    outdoors
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: 'center', inline: 'center' }),
  );
}

export function Room(props: Props): VNode {
  return (
    <div class="outdoors" ref={showChosen}>
      <div class="house set" role="group" aria-label="The cat's room" {...moveByPlace}>
        <Art name="chimney" />
        {BAYS.map((bay) => (
          <BayView bay={bay} {...props} />
        ))}
      </div>
    </div>
  );
}

/** A screen reader has the same from the button itself. */
export function Card({ game, chosen }: Props): VNode {
  const { name, how, steps, goal, remark } = accountOf(chosen, game);
  return (
    <div class="about" aria-hidden="true">
      <p class={remark ? 'won' : 'wanted'}>{name}</p>
      {remark && <p>{remark}</p>}
      <p class="muted">{remark ? `Won: ${how}` : how}</p>
      {!remark && <Progress steps={steps} goal={goal} />}
    </div>
  );
}
