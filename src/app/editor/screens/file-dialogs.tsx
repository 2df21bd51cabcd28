// The dialogs on the way from a file to a level.

import { Component, type VNode } from 'preact';
import type { LayerSummary } from '../../../core/tiled/import-map';
import { Button, Dialog } from '../../ui/kit';
import { Body } from '../../ui/page-parts';
import { Options } from './fields';

interface Props {
  readonly back: () => void;
}

export function Opening({ back }: Props): VNode {
  return (
    <Dialog title="Opening...">
      <Button primary label="Cancel" onPress={back} />
    </Dialog>
  );
}

interface ImportedProps extends Props {
  readonly notes: readonly string[];
  readonly keep: () => void;
  readonly chooseLayers: () => void;
}

export function Imported({ notes, keep, chooseLayers, back }: ImportedProps): VNode {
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

interface LayersProps extends Props {
  readonly layers: readonly LayerSummary[];
  readonly choose: (solid: readonly string[]) => void;
}

export class Layers extends Component<LayersProps, { solid?: readonly string[] }> {
  override render({ layers, choose, back }: LayersProps): VNode {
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
