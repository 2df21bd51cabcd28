// The editor's kind of button: a picture with its name under it.

import type { VNode } from 'preact';

/** `name` is a sprite in assets/editor. */
export function ToolIcon({ name }: { name: string }): VNode {
  return <i class={`tool-icon tool-icon-${name}`} />;
}

interface Props {
  readonly name: string;
  /** For a screen reader, where the name that is shown would not do alone. */
  readonly fullName?: string;
  /** A sprite's name, or any other picture. */
  readonly icon: string | VNode;
  readonly onPress: () => void;
  /** It can still be pressed, and take the focus. */
  readonly isIdle?: boolean;
  readonly isPressed?: boolean;
}

export function ToolButton({ name, fullName, icon, onPress, isIdle, isPressed }: Props): VNode {
  return (
    <button
      class="tool"
      aria-label={fullName}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      onClick={() => onPress()}
    >
      <span class="face">{typeof icon === 'string' ? <ToolIcon name={icon} /> : icon}</span>
      <small>{name}</small>
    </button>
  );
}
