// The medals, keepsakes and looks: as they hang in the room, and close up.

import type { VNode } from 'preact';
import { allStages, STAGE_COUNT } from '../../core/courses/campaign';
import { range } from '../../core/physics/numbers';
import { LOOK_NAMES, LOOKS, type Look } from '../../core/progress/looks';
import { hasMedal, isRoamOpen } from '../../core/progress/records';
import { FULL_SHELF, FULL_WALL, LOOK_REWARDS } from '../../core/progress/rewards';
import { isMet } from '../../core/progress/requirements';
import { MEDALS, type Save } from '../../core/progress/save';
import { isUnlocked, REQUIREMENTS } from '../../core/progress/unlocks';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import { medalLabels } from '../modes/stages/stage-mode';
import type { Game } from '../play/mode';
import { Button, Dialog } from '../ui/kit';
import { Body } from '../ui/page-parts';
import { Art, Progress } from '../ui/reward-parts';
import { SittingCat } from '../ui/sitting-cat';
import type { Collection } from './floor-plan';

const STAGES = range(1, STAGE_COUNT);
/** The wall and the shelf have this many rows, and grow sideways with the campaign. */
const ROWS = 4;
const COLUMNS = { '--columns': Math.ceil(STAGE_COUNT / ROWS) };
const YARNS = ['yarn-0', 'yarn-1', 'yarn-2', 'yarn-3', 'yarn-4', 'yarn-5'] as const;

interface Props {
  readonly game: Game;
}

function Keepsake({ save, stage }: { save: Save; stage: number }): VNode {
  const name = YARNS[(stage - 1) % YARNS.length] ?? YARNS[0];
  return <Art name={name} isWon={save.stages[stage]?.keepsake ?? false} />;
}

function Wall({ game: { profile } }: Props): VNode {
  return (
    <span class="medal-board" style={COLUMNS}>
      {STAGES.map((stage) => (
        <span>
          {MEDALS.map((medal) => (
            <Art name={`medal-${medal}`} isWon={hasMedal(profile.save, stage, medal)} />
          ))}
        </span>
      ))}
    </span>
  );
}

function Shelf({ game: { profile } }: Props): VNode {
  return (
    <span class="bookcase" style={COLUMNS}>
      {STAGES.map((stage) => (
        <Keepsake save={profile.save} stage={stage} />
      ))}
    </span>
  );
}

function Pegs({ game: { profile } }: Props): VNode {
  return (
    <span class="pegs">
      {LOOKS.map((look) => (
        <Art name={`scarf-${look}`} isWon={isUnlocked(profile.save, look)} />
      ))}
    </span>
  );
}

function EveryMedal({ game: { profile } }: Props): VNode {
  return (
    <Body label="Every medal">
      <p class="muted">In each stage: finish it, catch every fish, and reach its score.</p>
      {allStages({ ruleset: NEWEST_RULESET }).map((stage) => (
        <div class="entry">
          <p>
            {stage.number}. {stage.level.title}
          </p>
          <p class="row three">
            {MEDALS.map((medal) => {
              const isWon = hasMedal(profile.save, stage.number, medal);
              const label = medalLabels(stage)[medal];
              return (
                <span
                  class={`reward ${isWon ? 'won' : 'muted'}`}
                  role="img"
                  aria-label={`${label}: ${isWon ? 'won' : 'not won'}`}
                >
                  <Art name={`medal-${medal}`} isWon={isWon} />
                  {label}
                </span>
              );
            })}
          </p>
        </div>
      ))}
    </Body>
  );
}

function EveryKeepsake({ game: { profile } }: Props): VNode {
  const { save } = profile;
  return (
    <Body label="Every keepsake">
      <p class="muted">One is hidden in each stage. Choose Roam on the map of stages to look.</p>
      {allStages().map(({ number, level }) => (
        <div class="entry reward">
          <Keepsake save={save} stage={number} />
          <div>
            <p>
              {number}. {level.title}
            </p>
            {save.stages[number]?.keepsake ? (
              <p class="won">Found</p>
            ) : (
              <p class="muted">
                {isRoamOpen(save, number) ? 'Roam is open: go and look' : 'Finish it to open Roam'}
              </p>
            )}
          </div>
        </div>
      ))}
    </Body>
  );
}

function EveryLook({ game: { profile } }: Props): VNode {
  const { save } = profile;
  const wear = (look: Look): void =>
    profile.update((now) => (isUnlocked(now, look) ? { ...now, look } : now));
  return (
    <Body>
      <div class="looks">
        {LOOKS.map((look) => {
          const lacking = isUnlocked(save, look) ? null : REQUIREMENTS[look];
          return (
            <button
              class={`box look${lacking ? ' locked' : ''}`}
              aria-pressed={look === save.look}
              aria-disabled={lacking !== null}
              onClick={() => wear(look)}
            >
              <SittingCat look={look} />
              {lacking?.text ?? LOOK_NAMES[look]}
              {lacking && <Progress steps={lacking.progress(save)} goal={lacking.goal} />}
            </button>
          );
        })}
      </div>
    </Body>
  );
}

interface Showing {
  readonly name: string;
  readonly how: string;
  readonly goal: number;
  readonly progress: (save: Save) => number;
  readonly InRoom: (props: Props) => VNode;
  readonly CloseUp: (props: Props) => VNode;
}

export const COLLECTIONS: Readonly<Record<Collection, Showing>> = {
  medals: {
    ...FULL_WALL.requirement,
    name: 'Medals',
    how: 'Three in each stage',
    InRoom: Wall,
    CloseUp: EveryMedal,
  },
  keepsakes: {
    ...FULL_SHELF.requirement,
    name: 'Keepsakes',
    how: 'One in each stage, in Roam',
    InRoom: Shelf,
    CloseUp: EveryKeepsake,
  },
  looks: {
    name: 'Looks',
    how: 'Won by missions and medals',
    goal: LOOK_REWARDS.length,
    progress: (save) => LOOK_REWARDS.filter(({ requirement }) => isMet(requirement, save)).length,
    InRoom: Pegs,
    CloseUp: EveryLook,
  },
};

export function openCloseUp(game: Game, collection: Collection): void {
  const { name, CloseUp } = COLLECTIONS[collection];
  game.shell.open({
    name: 'journal',
    isOverlay: true,
    draw: () => (
      <Dialog title={name} kind="page close-up">
        <CloseUp game={game} />
        <div class="row">
          <Button primary label="Back to the room" onPress={game.shell.back} />
        </div>
      </Dialog>
    ),
  });
}
