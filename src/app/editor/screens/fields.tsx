// What the editor's dialogs are made of.

import { Component, type VNode } from 'preact';
import { LEVEL_LIMITS } from '../../../core/level/limits';
import { keepKey } from '../../ui/page-parts';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** Takes the focus when its dialog opens. */
  readonly primary?: boolean;
  readonly onChange: (typed: string) => void;
  readonly onEnter: () => void;
}

/** Tells of what was typed once, when the field or its dialog is left. */
export class TextField extends Component<TextFieldProps> {
  private typed: string | null = null;

  override componentWillUnmount(): void {
    // The change draws the editor again, which must wait until this drawing is done.
    queueMicrotask(() => this.tell());
  }

  override render({ label, value, primary, onEnter }: TextFieldProps): VNode {
    return (
      <label class="labelled">
        {label}
        <input
          type="text"
          class={primary ? 'primary' : undefined}
          value={this.typed ?? value}
          maxLength={LEVEL_LIMITS.textLength}
          dir="auto"
          autocomplete="off"
          enterkeyhint="done"
          onInput={({ currentTarget }) => (this.typed = currentTarget.value)}
          onChange={() => queueMicrotask(() => this.tell())}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onKeyDown={(event) => {
            keepKey(event);
            if (event.key !== 'Enter' || event.isComposing) return;
            // Or it would also press the button that the focus goes back to.
            event.preventDefault();
            onEnter();
          }}
        />
      </label>
    );
  }

  private tell(): void {
    const { typed } = this;
    this.typed = null;
    if (typed !== null) this.props.onChange(typed);
  }
}

export interface Option {
  readonly label: string;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

export function Options({ label, options }: { label: string; options: readonly Option[] }): VNode {
  return (
    <div class="labelled">
      {label}
      <div class="row set options" role="group" aria-label={label}>
        {options.map((option) => (
          <button class="box button" aria-pressed={option.isChosen} onClick={option.choose}>
            <bdi>{option.label}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}
