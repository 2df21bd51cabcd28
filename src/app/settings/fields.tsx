// Labelled switches and choices: native inputs, redrawn in pixels by settings.css.

import type { ComponentChildren, VNode } from 'preact';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Section(props: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h2 class="row">{props.title}</h2>
      {props.children}
    </section>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="row field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <i class="box switch" />
      <span class="muted reading" aria-hidden="true">
        {value ? 'On' : 'Off'}
      </span>
    </label>
  );
}

export function Choice<Value extends string>(
  props: FieldProps<Value> & { options: readonly Value[] },
): VNode {
  const { label, value, onChange, options } = props;
  return (
    <div class="row field set" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      {options.map((option) => (
        <label class={`box row button option${option === value ? ' chosen' : ''}`}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {option}
        </label>
      ))}
    </div>
  );
}
