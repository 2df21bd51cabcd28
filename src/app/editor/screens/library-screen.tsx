// The list of the player's levels with its bin, and the dialogs for copying a stage and deleting.

import type { VNode } from 'preact';
import { allStages } from '../../../core/courses/campaign';
import { titleOf } from '../../../core/level/read-settings';
import type { Draft } from '../../../core/progress/drafts';
import { hasMedal } from '../../../core/progress/records';
import type { Save } from '../../../core/progress/save';
import { hasRoomFor } from '../../../core/progress/shelf';
import { Button, Dialog } from '../../ui/kit';
import { FileButton } from '../../ui/file-button';
import { Body } from '../../ui/page-parts';
import type { LevelSummaries, Summary } from '../level-summaries';
import { Picture } from './picture';
import { ToolButton } from './tool-button';

const COLUMNS_IN_PICTURE = 72;

export interface ListActions {
  readonly edit: (draft: Draft) => void;
  readonly beginBlank: () => void;
  readonly chooseStage: () => void;
  readonly openFile: (file: File) => void;
  readonly duplicate: (draft: Draft) => void;
  readonly askToRename: (draft: Draft) => void;
  readonly askToDelete: (draft: Draft) => void;
  readonly restore: (draft: Draft) => void;
  readonly askToEmptyBin: () => void;
  readonly back: () => void;
}

interface ListProps {
  readonly save: Save;
  /** The level that has just been deleted. */
  readonly deletedId?: number;
  readonly summaries: LevelSummaries;
  readonly actions: ListActions;
}

function Entry(props: { draft: Draft; summary: Summary; actions: ListActions }): VNode {
  const { draft, summary, actions } = props;
  const { title, area, seconds, verdict } = summary;
  const action = (name: string, icon: string, act: (draft: Draft) => void): VNode => (
    <ToolButton name={name} fullName={`${name} ${title}`} icon={icon} onPress={() => act(draft)} />
  );
  return (
    <div class="shelved">
      <button class="pictured" onClick={() => actions.edit(draft)}>
        {area && <Picture area={area} mostColumns={COLUMNS_IN_PICTURE} />}
        <bdi>{title}</bdi>
      </button>
      <div class="toolbar">
        <p>
          <strong class={`verdict ${verdict?.tone ?? 'pending'}`}>
            {verdict?.word ?? 'Checking...'}
          </strong>{' '}
          {seconds !== null && <span class="figure">{Math.round(seconds)} s</span>}
        </p>
        {action('Rename', 'rename', actions.askToRename)}
        {action('Duplicate', 'copy', actions.duplicate)}
        {action('Delete', 'bin', actions.askToDelete)}
      </div>
    </div>
  );
}

function Bin({ save: { bin }, actions }: Pick<ListProps, 'save' | 'actions'>): VNode | null {
  if (bin.length === 0) return null;
  return (
    <>
      <h2>The bin</h2>
      <p class="muted">Kept until your other levels need the room. The oldest go first.</p>
      {bin.map((draft) => {
        const title = titleOf(draft.text);
        return (
          <div class="row binned">
            <p>
              <bdi>{title}</bdi>
            </p>
            <button
              class="box button"
              aria-label={`Restore ${title}`}
              onClick={() => actions.restore(draft)}
            >
              Restore
            </button>
          </div>
        );
      })}
      <Button label="Empty the bin" onPress={actions.askToEmptyBin} />
    </>
  );
}

export function LevelList({ save, deletedId, summaries, actions }: ListProps): VNode {
  const { drafts, bin } = save;
  const deleted = bin.find(({ id }) => id === deletedId);
  return (
    <Dialog title="Your levels" kind="page shelf">
      <Body>
        {deleted && (
          <div class="row binned">
            <p class="strangers muted" role="status">
              Deleted <bdi>{titleOf(deleted.text)}</bdi>
            </p>
            <Button label="Undo" onPress={() => actions.restore(deleted)} />
          </div>
        )}
        {drafts.length + bin.length === 0 && (
          <p>
            Draw a level, and see at once whether it is fair. Your levels are kept here, and go with
            your exported save.
          </p>
        )}
        <div class="shelves">
          {drafts.map((draft) => (
            <Entry key={draft.id} draft={draft} summary={summaries.of(draft)} actions={actions} />
          ))}
        </div>
        <Bin save={save} actions={actions} />
      </Body>
      <div class="row">
        <Button primary label="New level" onPress={actions.beginBlank} />
        <Button label="Copy a stage" onPress={actions.chooseStage} />
        <FileButton label="Open a file" onChoose={actions.openFile} />
        <Button label="Back" onPress={actions.back} />
      </div>
    </Dialog>
  );
}

interface StagesProps {
  readonly save: Save;
  readonly copy: (stage: number) => void;
  readonly back: () => void;
}

export function Stages({ save, copy, back }: StagesProps): VNode {
  const finished = allStages().filter(({ number }) => hasMedal(save, number, 'finish'));
  return (
    <Dialog title="Copy a stage" kind="page">
      <Body>
        {finished.length === 0 && <p>Finish a stage, and you can make a copy of it your own.</p>}
        {finished.map(({ number, level }) => (
          <Button label={`${number}. ${level.title}`} onPress={() => copy(number)} />
        ))}
      </Body>
      <Button primary label="Back" onPress={back} />
    </Dialog>
  );
}

interface Confirmation {
  readonly confirm: () => void;
  readonly back: () => void;
}

export function Delete(props: Confirmation & { save: Save; draft: Draft }): VNode {
  const { save, draft, confirm, back } = props;
  const { text } = save.drafts.find(({ id }) => id === draft.id) ?? draft;
  return (
    <Dialog title="Delete?" kind="page">
      <p class="strangers">
        <bdi>{titleOf(text)}</bdi>{' '}
        {hasRoomFor(save.drafts)
          ? 'will go to the bin. You can restore it until your other levels need its room.'
          : 'will be gone for good, since there is no room for it in the bin.'}
      </p>
      <div class="row">
        <Button primary label="Keep it" onPress={back} />
        <Button label="Delete" onPress={confirm} />
      </div>
    </Dialog>
  );
}

export function EmptyBin({ count, confirm, back }: Confirmation & { count: number }): VNode {
  return (
    <Dialog title="Empty the bin?" kind="page">
      <p>{count === 1 ? 'One level' : `${count} levels`} will be gone for good.</p>
      <div class="row">
        <Button primary label="Back" onPress={back} />
        <Button label="Empty it" onPress={confirm} />
      </div>
    </Dialog>
  );
}
