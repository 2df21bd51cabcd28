// The list of the player's levels, and the dialogs for beginning, opening and deleting one.

import { Component, type VNode } from 'preact';
import { allStages } from '../../../core/courses/campaign';
import { titleOf } from '../../../core/level/read-settings';
import { hasMedal } from '../../../core/progress/records';
import { Button, Dialog } from '../../ui/kit';
import { FileButton } from '../../ui/file-button';
import { Body } from '../../ui/page-parts';
import type { LibraryDialog, LevelLibrary } from '../level-library';
import { Focused, Options, Refusal } from './fields';
import { ToolIcon } from './palette';

interface Props {
  readonly library: LevelLibrary;
  readonly back: () => void;
}

type DialogProps<Name extends LibraryDialog['name']> = Props & {
  readonly dialog: LibraryDialog & { readonly name: Name };
};

function LevelList({ library, back }: Props): VNode {
  const { drafts } = library.save;
  return (
    <Dialog title="Your levels" kind="page shelf">
      <Body>
        {drafts.length === 0 && (
          <p>
            Draw a level, and see at once whether it is fair. Your levels are kept here, and go with
            your exported save.
          </p>
        )}
        {drafts.map((draft) => {
          const title = titleOf(draft.text);
          return (
            <div class="row entry" key={draft.id}>
              <button class="box button" onClick={() => library.edit(draft)}>
                <bdi>{title}</bdi>
              </button>
              <button
                class="box button bin"
                aria-label={`Delete ${title}`}
                onClick={() => library.showList({ name: 'delete', draft })}
              >
                <ToolIcon name="bin" />
              </button>
            </div>
          );
        })}
      </Body>
      <div class="row">
        <Button primary label="New level" onPress={() => library.startBlank()} />
        <Button label="Copy a stage" onPress={() => library.showList({ name: 'stages' })} />
        <FileButton label="Open a file" onChoose={(file) => void library.openFile(file)} />
        <Button label="Back" onPress={back} />
      </div>
    </Dialog>
  );
}

function Stages({ library, back }: Props): VNode {
  const finished = allStages().filter(({ number }) => hasMedal(library.save, number, 'finish'));
  return (
    <Dialog title="Copy a stage" kind="page">
      <Body>
        {finished.length === 0 && <p>Finish a stage, and you can make a copy of it your own.</p>}
        {finished.map(({ number, level }) => (
          <Button
            label={`${number}. ${level.title}`}
            onPress={() => library.startFromStage(number)}
          />
        ))}
      </Body>
      <Button primary label="Back" onPress={back} />
    </Dialog>
  );
}

function Delete({ library, dialog: { draft }, back }: DialogProps<'delete'>): VNode {
  return (
    <Dialog title="Delete?" kind="page">
      <p class="strangers">
        <bdi>{titleOf(draft.text)}</bdi> will be gone for good.
      </p>
      <div class="row">
        <Button primary label="Keep it" onPress={back} />
        <Button label="Delete" onPress={() => library.remove(draft)} />
      </div>
    </Dialog>
  );
}

function Imported({ dialog: { notes, keep, chooseLayers }, back }: DialogProps<'imported'>): VNode {
  return (
    <Dialog title="Imported" kind="page">
      <Body label="What was assumed, and what was left out">
        {notes.map((note) => (
          <p class="strangers note">{note}</p>
        ))}
      </Body>
      <div class="row">
        <Button primary label="Edit" onPress={keep} />
        <Button label="Layers" onPress={chooseLayers} />
        <Button label="Back" onPress={back} />
      </div>
    </Dialog>
  );
}

class Layers extends Component<DialogProps<'layers'>, { solid?: readonly string[] }> {
  override render({ dialog: { layers, choose }, back }: DialogProps<'layers'>): VNode {
    const { solid = [] } = this.state;
    const toggle = (name: string): void =>
      this.setState({
        solid: solid.includes(name) ? solid.filter((other) => other !== name) : [...solid, name],
      });
    return (
      <Dialog title="Layers" kind="page">
        <Body>
          <Options
            label="Which of these can the cat stand on?"
            options={layers.map(({ name, cells }) => ({
              label: `${name} (${cells})`,
              isChosen: solid.includes(name),
              choose: () => toggle(name),
            }))}
          />
        </Body>
        <div class="row">
          {solid.length > 0 && <Button primary label="Import" onPress={() => choose(solid)} />}
          <Button primary={solid.length === 0} label="Back" onPress={back} />
        </div>
      </Dialog>
    );
  }
}

function drawDialog(props: Props): VNode {
  const { dialog } = props.library;
  switch (dialog?.name) {
    case undefined:
      return <LevelList {...props} />;
    case 'stages':
      return <Stages {...props} />;
    case 'delete':
      return <Delete {...props} dialog={dialog} />;
    case 'imported':
      return <Imported {...props} dialog={dialog} />;
    case 'layers':
      return <Layers {...props} dialog={dialog} />;
    case 'reading':
      return (
        <Dialog title="Opening...">
          <Button primary label="Cancel" onPress={props.back} />
        </Dialog>
      );
    case 'refusal':
      return <Refusal message={dialog.message} back={props.back} />;
  }
}

export function LibraryScreen(props: Props): VNode {
  return <Focused key={props.library.dialog?.name ?? 'shelf'}>{drawDialog(props)}</Focused>;
}
