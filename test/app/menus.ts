// Reads a screen's words and presses its buttons, with no DOM.

import { Component, Fragment, type ComponentChildren, type VNode } from 'preact';
import type { Screen } from '../../src/app/shell/screen';

interface Props {
  children?: ComponentChildren;
  'aria-label'?: string;
  onClick?: () => void;
}

/** Each screen's components keep their state from one reading to the next. */
const mounted = new WeakMap<Screen, Map<unknown, Component>>();

function rendered(screen: Screen, { type, props }: VNode<Props>): ComponentChildren {
  if (typeof type === 'string' || type === Fragment) return props.children;
  if (!(type.prototype instanceof Component))
    return (type as (props: Props) => ComponentChildren)(props);
  const components = mounted.get(screen) ?? new Map<unknown, Component>();
  const component = components.get(type) ?? new (type as new () => Component)();
  mounted.set(screen, components.set(type, component));
  const state = (component.state ??= {});
  Object.assign(component, { props, setState: (more: object) => Object.assign(state, more) });
  return component.render(props, state);
}

export function readScreen(screen: Screen) {
  const buttons = new Map<string, () => void>();
  function wordsOf(node: ComponentChildren): string {
    if (Array.isArray(node)) return node.map(wordsOf).join('');
    if (typeof node === 'string' || typeof node === 'number') return `${node}`;
    if (!node || typeof node !== 'object') return '';
    const { type, props } = node as VNode<Props>;
    const words = wordsOf(rendered(screen, node as VNode<Props>));
    if (type === 'button') buttons.set(props['aria-label'] ?? words.trim(), props.onClick!);
    return typeof type === 'string' ? ` ${props['aria-label'] ?? ''} ${words} ` : words;
  }
  return { text: wordsOf(screen.draw()).replace(/\s+/g, ' '), buttons };
}
