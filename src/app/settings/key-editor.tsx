// Shows each action's keys, and swaps one for the next key pressed.

import { Component, type VNode } from 'preact';
import {
  DEFAULT_SETTINGS,
  KEY_ACTIONS,
  type KeyAction,
  type KeyBindings,
} from '../../core/progress/settings';
import { keyLabel, keyName, learnKeyNames } from '../input/key-names';
import { Button } from '../ui/kit';
import { isBindable, rebind, type Slot } from './bindings';

const ACTION_NAMES: Record<KeyAction, string> = {
  jump: 'Jump',
  left: 'Left',
  right: 'Right',
  pause: 'Pause',
};

interface Props {
  keys: KeyBindings;
  onChange: (keys: KeyBindings) => void;
  /** Tells the player what is awaited or what has changed. */
  report: (text: string) => void;
}

interface State {
  /** The slot that the next key goes into. */
  waiting?: Slot | undefined;
}

export class KeyEditor extends Component<Props, State> {
  override componentDidMount(): void {
    void learnKeyNames().then(() => this.forceUpdate());
    // Capturing, so that the key reaches neither the menus nor the game.
    window.addEventListener('keydown', this.capture, true);
  }

  override componentWillUnmount(): void {
    window.removeEventListener('keydown', this.capture, true);
  }

  private finish(report: string): void {
    this.setState({ waiting: undefined });
    this.props.report(report);
  }

  private readonly cancel = (): void => {
    if (this.state.waiting) this.finish('Nothing changed.');
  };

  private readonly capture = (event: KeyboardEvent): void => {
    const { waiting } = this.state;
    const { code } = event;
    if (!waiting || code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (event.key === 'Escape') return this.cancel();
    if (!isBindable(code)) return this.props.report('That key is reserved. Try another.');
    const { keys, takenFrom } = rebind(this.props.keys, waiting, code);
    const changed = takenFrom ? [waiting.action, takenFrom] : [waiting.action];
    this.props.onChange(keys);
    this.finish(
      (takenFrom ? 'Swapped. ' : '') +
        changed
          .map((action) => `${ACTION_NAMES[action]}: ${keys[action].map(keyLabel).join(', ')}.`)
          .join(' '),
    );
  };

  private drawKey(slot: Slot, code: string): VNode {
    const { waiting } = this.state;
    const name = ACTION_NAMES[slot.action];
    const isWaiting = waiting?.action === slot.action && waiting.index === slot.index;
    const press = (button: HTMLElement): void => {
      if (isWaiting) return this.cancel();
      // With the focus here, moving anywhere else cancels.
      button.focus();
      this.setState({ waiting: slot });
      this.props.report(`Press a key for ${name}. Esc or a second tap cancels.`);
    };
    return (
      <button
        class={`box button key${isWaiting ? ' chosen' : ''}`}
        aria-label={`${name} key: ${keyName(code)}`}
        aria-pressed={isWaiting}
        translate={false}
        onClick={(event) => press(event.currentTarget)}
        onBlur={this.cancel}
      >
        {isWaiting ? '?' : keyLabel(code)}
      </button>
    );
  }

  override render({ keys, onChange }: Props): VNode {
    const reset = (): void => {
      onChange(DEFAULT_SETTINGS.keys);
      this.finish('The keys are back to their defaults.');
    };
    return (
      <>
        {KEY_ACTIONS.map((action) => (
          <div class="row field set">
            <span>{ACTION_NAMES[action]}</span>
            {(keys[action].length > 0 ? keys[action] : ['None']).map((code, index) =>
              this.drawKey({ action, index }, code),
            )}
          </div>
        ))}
        <div class="row field set">
          <Button label="Reset keys" onPress={reset} />
        </div>
      </>
    );
  }
}
