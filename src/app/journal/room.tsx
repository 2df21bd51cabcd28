// The cat's room, in which each thing is a button, and the card that tells of the chosen one.

import type { VNode } from 'preact';
import type { Box } from '../../core/physics/box';
import {
  ALL_FURNISHINGS,
  FURNISHINGS,
  furnishingsOf,
  type Furnishing,
} from '../../core/progress/furnishings';
import { LOOKS, type Look } from '../../core/progress/looks';
import {
  furnishingReward,
  LOOK_REWARDS,
  nearestReward,
  standingOf,
} from '../../core/progress/rewards';
import { HOME_ART } from '../../generated/home';
import { todayOf } from '../host/local-day';
import type { Game } from '../play/mode';
import { em } from '../ui/em';
import { Art, Progress, Thumbnail } from '../ui/reward-parts';
import { SittingCat } from '../ui/sitting-cat';
import { COLLECTIONS, openCloseUp } from './collections';
import {
  BAY,
  BAYS,
  targetOf,
  USUAL_PERCH,
  type Bay,
  type Collection,
  type Perch,
} from './floor-plan';
import { moveByPlace } from '../ui/move-by-place';
import './room.css';

export type Spot = Furnishing | Collection;

interface Props {
  readonly game: Game;
  readonly chosen: Spot;
  /** Those that have gained something since the last visit. */
  readonly fresh: readonly Spot[];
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
  return ALL_FURNISHINGS.some((furnishing) => furnishing === id);
}

function accountOf(spot: Spot, game: Game): Account {
  const { save } = game.profile;
  if (!isFurnishing(spot)) {
    const { name, how, goal, progress } = COLLECTIONS[spot];
    const look = spot === 'looks' && nearestReward(save, todayOf(game), LOOK_REWARDS);
    return {
      name,
      how: look ? `Next: ${look.requirement.text}` : how,
      steps: progress(save),
      goal,
    };
  }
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

/** Where a reward of that id goes. A save may name one that this release lacks. */
export function spotsOf(ids: readonly string[]): Spot[] {
  return ids.flatMap((id): Spot[] => {
    if (LOOKS.some((look) => look === id)) return ['looks'];
    return isFurnishing(id) || id === 'medals' || id === 'keepsakes' ? [id] : [];
  });
}

export function nearestSpot(game: Game): Spot {
  const nearest = nearestReward(game.profile.save, todayOf(game));
  return spotsOf(nearest ? [nearest.id] : [])[0] ?? USUAL_PERCH;
}

function placed({ x, y, width, height }: Box): Record<string, string> {
  return { left: em(x), top: em(y), width: em(width), height: em(height) };
}

function Resident({ look, perch: [x, y, sunk = 0] }: { look: Look; perch: Perch }): VNode {
  const style = { left: em(x), bottom: em(BAY.height - y), '--sunk': em(sunk) };
  return (
    <span class="resident" style={style}>
      <SittingCat look={look} />
    </span>
  );
}

function BayView({ bay, game, chosen, fresh, choose }: Props & { bay: Bay }): VNode {
  const { save } = game.profile;
  const won = furnishingsOf(save);
  const { glow } = HOME_ART;
  const isTried =
    isFurnishing(chosen) && won.includes(chosen) && BAYS.some(({ perches }) => perches[chosen]);
  const seat = isTried ? chosen : USUAL_PERCH;
  const perch = bay.perches[seat];
  const sparkle = (spot: Spot): VNode | false => fresh.includes(spot) && <Art name="sparkle" />;
  const told = (spot: Spot): string =>
    `${fresh.includes(spot) ? 'New! ' : ''}${inWords(accountOf(spot, game))}`;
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
            aria-description={told(spot)}
            aria-haspopup="dialog"
            onClick={() => openCloseUp(game, spot)}
          >
            <InRoom game={game} />
            {sparkle(spot)}
          </button>
        );
      })}
      {bay.furnishings.map((furnishing) => {
        const [id, x, y] = furnishing;
        const target = targetOf(furnishing);
        return (
          <button
            {...choosing(id)}
            style={placed(target)}
            aria-label={`${FURNISHINGS[id].name}. ${told(id)}`}
            onClick={() => choose(id)}
          >
            <Art name={id} isWon={won.includes(id)} at={[x - target.x, y - target.y]} />
            {sparkle(id)}
          </button>
        );
      })}
      {perch && <Resident key={seat} look={save.look} perch={perch} />}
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
export function Card({ game, chosen, fresh }: Props): VNode {
  const { name, how, steps, goal, remark } = accountOf(chosen, game);
  return (
    <div class="about" aria-hidden="true">
      <Thumbnail
        id={chosen === 'looks' ? game.profile.save.look : chosen}
        isWon={!isFurnishing(chosen) || steps === goal}
      />
      <p class={remark ? 'won' : 'wanted'}>
        {name}
        {fresh.includes(chosen) && <b> New!</b>}
      </p>
      {remark && <p>{remark}</p>}
      <p class="muted">{remark ? `Won: ${how}` : how}</p>
      {!remark && <Progress steps={steps} goal={goal} />}
    </div>
  );
}
