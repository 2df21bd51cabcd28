// The dialogs over an open level: its details, and sharing.

import { Component, type VNode } from 'preact';
import { DISTRICT_NAMES, DISTRICTS } from '../../../core/level/districts';
import { range } from '../../../core/physics/numbers';
import { TIER_COUNT } from '../../../core/rules/rules';
import { raceTime } from '../../ui/format';
import { Button, Dialog } from '../../ui/kit';
import { Body } from '../../ui/page-parts';
import { SendLink } from '../../ui/send-link';
import type { DraftEditor } from '../draft-editor';
import { Options, TextField } from './fields';

interface Props {
  readonly editor: DraftEditor;
  readonly back: () => void;
}

export function Details({ editor, back }: Props): VNode {
  const { doc, settings } = editor;
  return (
    <Dialog title="Details" kind="page details">
      <Body>
        <TextField
          label="Title"
          value={settings.title}
          onChange={(typed) => doc.set('title', typed)}
          onEnter={back}
        />
        <Options
          label="District"
          options={DISTRICTS.map((district) => ({
            label: DISTRICT_NAMES[district],
            isChosen: district === settings.district,
            choose: () => doc.set('district', district),
          }))}
        />
        <Options
          label="Speed"
          options={range(1, TIER_COUNT).map((tier) => ({
            label: `${tier}`,
            isChosen: tier === settings.tiers[0],
            choose: () => doc.set('speed', `${tier}`),
          }))}
        />
      </Body>
      <div class="row">
        <Button primary label="Done" onPress={back} />
        <Button label="Try in Roam" onPress={() => editor.play({ steering: true })} />
      </div>
    </Dialog>
  );
}

export class Share extends Component<Props, { isAlone?: boolean }> {
  override render({ editor, back }: Props): VNode {
    const { runTicks } = editor;
    const withRun = runTicks !== null && !this.state.isAlone;
    const link = editor.link(withRun);
    const isRefused = typeof link === 'string';
    return (
      <SendLink
        sendable={isRefused ? null : link}
        back={back}
        also={<Button label="Save file" onPress={() => editor.download()} />}
      >
        {isRefused && <p role="alert">{link}</p>}
        {runTicks === null ? (
          !isRefused && (
            <p>
              This holds the whole level. Play it to the finish, and your run can go with it as a
              ghost.
            </p>
          )
        ) : (
          <Options
            label={`Your best run takes ${raceTime(runTicks)}. Send it:`}
            options={[
              {
                label: 'With my run',
                isChosen: withRun,
                choose: () => this.setState({ isAlone: false }),
              },
              {
                label: 'Alone',
                isChosen: !withRun,
                choose: () => this.setState({ isAlone: true }),
              },
            ]}
          />
        )}
      </SendLink>
    );
  }
}
