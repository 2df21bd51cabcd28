// What several pages are made of.

import type { ComponentChildren, VNode } from 'preact';

/** Goes with any score that new runs are not compared with. */
export const OLD_RULES = 'under the old rules';

/** The part of a page that scrolls. One with no control in it takes the focus, to scroll by keys. */
export function Body({ label, children }: { label?: string; children: ComponentChildren }): VNode {
  return (
    <div class="body" {...(label && { role: 'region', 'aria-label': label, tabIndex: 0 })}>
      {children}
    </div>
  );
}

export function Table({ rows }: { rows: readonly (readonly [string, string | number])[] }): VNode {
  return (
    <dl class="table">
      {rows.map(([name, value]) => (
        <div>
          <dt class="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The game's keys, such as P for pause, are only letters here. Escape still leaves. */
export function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}
