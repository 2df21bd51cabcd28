// The parts that menus are made of. Their looks are in styles/kit.css.

import type { ComponentChildren, VNode } from 'preact';
import type { BestRun } from '../../core/progress/save';
import { formatMetres, markRecord } from './format';

/** `name` is a sprite in assets/ui. Icons only decorate: put words beside them. */
export function Icon({ name }: { name: string }): VNode {
  return <i class={`icon icon-${name}`} />;
}

export function Logo(): VNode {
  return (
    <h1 class="icon icon-logo" translate={false}>
      By a Whisker
    </h1>
  );
}

export function BestLine({ best }: { best: BestRun | null }): VNode | null {
  return (
    best && (
      <p class="row record">
        <Icon name="crown" />
        Best <b>{best.score}</b> <span class="muted">{formatMetres(best.metres)}</span>{' '}
        {markRecord(best) && <span class="muted">{markRecord(best)}</span>}
      </p>
    )
  );
}

interface ButtonProps {
  label: string;
  onPress: () => void;
  icon?: string;
  /** The screen's main control, which takes the focus when the screen opens. */
  primary?: boolean;
  /** Something new waits behind it. */
  hasNews?: boolean;
}

export function Button({ label, onPress, icon, primary, hasNews }: ButtonProps): VNode {
  return (
    <button
      class={`box row button${primary ? ' primary' : ''}`}
      aria-description={hasNews ? 'Something new' : undefined}
      onClick={() => onPress()}
    >
      {icon && <Icon name={icon} />}
      {label}
      {hasNews && <i class="news" />}
    </button>
  );
}

interface DialogProps {
  title: string;
  /** A class for the panel's own layout. */
  kind?: string;
  children: ComponentChildren;
}

/** A panel over the dimmed world, which no touch gets past. */
export function Dialog({ title, kind = '', children }: DialogProps): VNode {
  return (
    <div class="screen veil">
      <div class={`box panel ${kind}`} role="dialog" aria-label={title}>
        <h1 class="heading">{title}</h1>
        {children}
      </div>
    </div>
  );
}
