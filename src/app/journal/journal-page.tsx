// The journal: missions, looks, lifetime figures, the save file and a place to paste a code.

import type { VNode } from 'preact';
import { lifetimeFigures } from '../../core/progress/figures';
import { LOOK_NAMES, LOOKS, type Look } from '../../core/progress/looks';
import { activeMissions, doneMissions, missionTotal } from '../../core/progress/missions';
import type { Scores } from '../../core/progress/save';
import { olderScores, scoresUnder } from '../../core/progress/scores';
import { isUnlocked, REQUIREMENTS } from '../../core/progress/unlocks';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import type { Game } from '../play/mode';
import { FileButton } from '../ui/file-button';
import { formatMetres, marked } from '../ui/format';
import { Button, Dialog } from '../ui/kit';
import { Body, OLD_RULES, Table } from '../ui/page-parts';
import { SittingCat } from '../ui/sitting-cat';
import { InstallOffer } from './install-offer';
import { Paste } from './paste';
import { exportSaveFile, importSaveFile, WHAT_AN_IMPORT_DOES } from './save-transfer';
import './journal.css';

const NEWEST = { ruleset: NEWEST_RULESET };

interface Props {
  readonly game: Game;
}

function Missions({ game }: Props): VNode {
  const { save } = game.profile;
  const done = doneMissions(save);
  const total = missionTotal(save, NEWEST);
  return (
    <Body label="Missions">
      {activeMissions(save, NEWEST).map(({ text, progress, goal }) => (
        <div class="mission">
          <p>{text}</p>
          <div class="row">
            <i class="bar" style={{ '--fraction': progress / goal }} />
            <span class="muted">
              {progress}/{goal}
            </span>
          </div>
        </div>
      ))}
      <p class="muted">
        {done.length < total
          ? `${done.length} of ${total} done. Each must be done in one run.`
          : 'Every mission is done. What a cat!'}
      </p>
      {done.length > 0 && <Table rows={done.map(({ text }) => [text, 'Done'])} />}
    </Body>
  );
}

function Looks({ game: { profile } }: Props): VNode {
  const { save } = profile;
  const wear = (look: Look): void =>
    profile.update((now) => (isUnlocked(now, look) ? { ...now, look } : now));
  return (
    <Body>
      <div class="looks">
        {LOOKS.map((look) => {
          const isOpen = isUnlocked(save, look);
          return (
            <button
              class={`box look${isOpen ? '' : ' locked'}`}
              aria-pressed={look === save.look}
              aria-disabled={!isOpen}
              onClick={() => wear(look)}
            >
              <SittingCat look={look} />
              {isOpen ? LOOK_NAMES[look] : REQUIREMENTS[look]?.text}
            </button>
          );
        })}
      </div>
    </Body>
  );
}

function rowsOfBest({ best }: Scores): [string, string][] {
  if (!best) return [];
  const { score, metres, assists, metresAssists = assists } = best;
  return [
    ['Best score', marked(score, assists)],
    ['Furthest', marked(formatMetres(metres), metresAssists)],
  ];
}

function Figures({ game }: Props): VNode {
  const { save } = game.profile;
  const { id } = NEWEST_RULESET.rules;
  const figures = Object.entries(lifetimeFigures(save, NEWEST));
  const old = olderScores(save, id).flatMap(rowsOfBest);
  return (
    <Body label="Figures">
      <Table rows={[...rowsOfBest(scoresUnder(save, id)), ...figures]} />
      {old.length > 0 && <h2>Records {OLD_RULES}</h2>}
      {old.length > 0 && <Table rows={old} />}
    </Body>
  );
}

function SaveFile({ game }: Props): VNode {
  return (
    <Body>
      <p>
        Your progress is kept on this device alone. Export it for safe keeping, or to carry it to
        another.
      </p>
      <InstallOffer />
      <Button label="Export save" onPress={() => exportSaveFile(game)} />
      <FileButton label="Import save" onChoose={(file) => void importSaveFile(game, file)} />
      <p class="muted">{WHAT_AN_IMPORT_DOES}</p>
    </Body>
  );
}

const TABS = { Missions, Looks, Figures, Save: SaveFile, Code: Paste };
type Tab = keyof typeof TABS;

export function open(game: Game): void {
  const { shell } = game;
  const form = { tab: 'Missions' as Tab, pasted: '' };
  const choose = (tab: Tab): void => {
    form.tab = tab;
    shell.redraw();
  };
  const draw = (): VNode => {
    const Shown = TABS[form.tab];
    return (
      <Dialog title="Journal" kind="page journal">
        <div class="row set tabs">
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <button aria-pressed={name === form.tab} onClick={() => choose(name)}>
              {name}
            </button>
          ))}
        </div>
        <Shown game={game} form={form} />
        <div class="row">
          <Button primary label="Back" onPress={shell.back} />
        </div>
      </Dialog>
    );
  };
  shell.open({ name: 'journal', draw });
}
