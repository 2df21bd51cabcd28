// The settings screen. It and its styles are fetched when it is first opened.

import type { Game } from '../play/mode';
import { Component, type VNode } from 'preact';
import { MOTION_CHOICES, type Settings } from '../../core/progress/settings';
import { SLOWEST_SPEED_PERCENT } from '../../core/replay/assists';
import { Button, Dialog } from '../ui/kit';
import { NameField } from '../ui/name-field';
import { Body } from '../ui/page-parts';
import { Choice, Section, Switch } from './fields';
import { KeyEditor } from './key-editor';
import { PRIVACY_POLICY } from './privacy-policy';
import { Slider } from './slider';
import './settings.css';

export function open(game: Game): void {
  // So that its volume can be set by ear.
  game.playMusic();
  game.shell.open({ name: 'settings', draw: () => <SettingsPage game={game} /> });
}

function openPrivacy(shell: Game['shell']): void {
  const draw = (): VNode => (
    <Dialog title="Privacy" kind="page privacy">
      <Body label="Privacy policy">
        {PRIVACY_POLICY.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </Body>
      <Button primary label="Back" onPress={shell.back} />
    </Dialog>
  );
  shell.open({ name: 'privacy', draw });
}

class SettingsPage extends Component<{ game: Game }, { report?: string }> {
  override render({ game: { profile, shell } }: { game: Game }): VNode {
    const { settings } = profile.save;
    const bind = <Name extends keyof Settings>(
      name: Name,
    ): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } => ({
      value: settings[name],
      onChange: (value) =>
        profile.update((save) => ({ ...save, settings: { ...save.settings, [name]: value } })),
    });
    return (
      <Dialog title="Settings" kind="settings">
        <div class="scroller">
          <div>
            <Section title="Sound and touch">
              <Slider label="Music" {...bind('musicPercent')} />
              <Slider label="Effects" {...bind('effectsPercent')} />
              <p class="muted">No sound? Check that the device is not on silent.</p>
              <Switch label="Haptics" {...bind('haptics')} />
            </Section>
            <Section title="Picture">
              <Switch label="High contrast" {...bind('highContrast')} />
              <Choice label="Motion" options={MOTION_CHOICES} {...bind('motion')} />
            </Section>
          </div>
          <div>
            <Section title="Assists">
              <Slider label="Game speed" min={SLOWEST_SPEED_PERCENT} {...bind('speedPercent')} />
              <Switch label="Play without holding" {...bind('autoHold')} />
              <p class="muted">Results show the assists used.</p>
            </Section>
            <Section title="Keys">
              <KeyEditor
                keys={settings.keys}
                onChange={bind('keys').onChange}
                report={(report) => this.setState({ report })}
              />
            </Section>
            <Section title="Your data">
              <NameField profile={profile} />
              <div class="row field set">
                <Button label="Privacy" onPress={() => openPrivacy(shell)} />
              </div>
            </Section>
          </div>
        </div>
        <p class="report" role="status">
          {this.state.report}
        </p>
        <Button primary label="Back" onPress={shell.back} />
      </Dialog>
    );
  }
}
