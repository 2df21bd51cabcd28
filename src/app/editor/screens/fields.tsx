// What the editor's dialogs are made of.

import { Component, type VNode } from 'preact';
import { LEVEL_LIMITS } from '../../../core/level/limits';
import { Button, Dialog } from '../../ui/kit';
import { keepKey } from '../../ui/page-parts';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** Takes the focus when its dialog opens. */
  readonly primary?: boolean;
  readonly onChange: (typed: string) => void;
  readonly onEnter: () => void;
}

/** Tells of every letter. It shows what was typed, which its owner may have tidied. */
export class TextField extends Component<TextFieldProps> {
  private typed: string | null = null;

  override render({ label, value, primary, onChange, onEnter }: TextFieldProps): VNode {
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
          onInput={({ currentTarget }) => onChange((this.typed = currentTarget.value))}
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
}

interface WordsProps {
  readonly title: string;
  readonly label: string;
  readonly value: string;
  readonly onChange: (typed: string) => void;
  readonly done: () => void;
  readonly cancel: () => void;
}

/** Asks for one line. */
export function WordsDialog({ title, done, cancel, ...field }: WordsProps): VNode {
  return (
    <Dialog title={title} kind="page typing">
      <TextField primary {...field} onEnter={done} />
      <div class="row">
        <Button primary label="Done" onPress={done} />
        <Button label="Cancel" onPress={cancel} />
      </div>
    </Dialog>
  );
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
