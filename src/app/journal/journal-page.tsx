// The journal: the cat's room, missions, lifetime figures, the save file and a place to paste a code.

import type { VNode } from 'preact';
import { lifetimeFigures } from '../../core/progress/figures';
import { ALL_FURNISHINGS, furnishingsOf } from '../../core/progress/furnishings';
import type { Scores } from '../../core/progress/save';
import { olderScores, scoresUnder } from '../../core/progress/scores';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import type { Game } from '../play/mode';
import { FileButton } from '../ui/file-button';
import { formatMetres, marked } from '../ui/format';
import { Button } from '../ui/kit';
import { Body, OLD_RULES, Table } from '../ui/page-parts';
import { COLLECTIONS } from './collections';
import { InstallOffer } from './install-offer';
import { Missions } from './missions';
import { Paste } from './paste';
import { Card, nearestSpot, Room, spotsOf, type Spot } from './room';
import { exportSaveFile, importSaveFile, WHAT_AN_IMPORT_DOES } from './save-transfer';
import './journal.css';

const NEWEST = { ruleset: NEWEST_RULESET };

interface Props {
  readonly game: Game;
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

/** How much the room holds, of all that it can. */
function Fullness({ game }: Props): VNode {
  const { save } = game.profile;
  let [held, all] = [furnishingsOf(save).length, ALL_FURNISHINGS.length];
  for (const { progress, goal } of Object.values(COLLECTIONS)) {
    held += progress(save);
    all += goal;
  }
  return (
    <p class="muted">
      {held}/{all} won
    </p>
  );
}

const PANELS = { Missions, Figures, Save: SaveFile, Code: Paste };
const TABS = ['Room', ...Object.keys(PANELS)] as Tab[];
type Tab = 'Room' | keyof typeof PANELS;

export function open(game: Game): void {
  const { shell, profile } = game;
  const { unseen } = profile.save;
  const fresh = spotsOf(unseen ?? []);
  if (unseen) profile.update((save) => ({ ...save, unseen: undefined }));
  const form = { tab: 'Room' as Tab, chosen: fresh[0] ?? nearestSpot(game), pasted: '' };
  const turnTo = (tab: Tab): void => {
    form.tab = tab;
    shell.redraw();
  };
  const choose = (spot: Spot): void => {
    if (spot === form.chosen) return;
    form.chosen = spot;
    shell.redraw();
  };
  const draw = (): VNode => {
    const Panel = form.tab !== 'Room' && PANELS[form.tab];
    const room = { game, chosen: form.chosen, fresh, choose };
    return (
      <div class="screen journal" role="dialog" aria-label="Journal">
        <div class="row top">
          <Button primary label="Back" onPress={shell.back} />
          <div>
            <h1>Journal</h1>
            <Fullness game={game} />
          </div>
        </div>
        {Panel ? (
          <div class="page leaf">
            <Panel game={game} form={form} />
          </div>
        ) : (
          <Room {...room} />
        )}
        {!Panel && <Card {...room} />}
        <div class="row set tabs">
          {TABS.map((name) => (
            <button aria-pressed={name === form.tab} onClick={() => turnTo(name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
    );
  };
  shell.open({ name: 'journal', draw });
}
