// Lets a browser translate the menus. A translator swaps text nodes for its own, and Preact would go
// on changing the ones that it made. So each run of words gets an element, keyed by the words: new
// words are a new element, which the translator then finds.

import { Fragment, h, options, type ComponentChild, type VNode } from 'preact';

const WORDS = 'words';

function isText(child: ComponentChild): child is string | number {
  return typeof child === 'string' || typeof child === 'number';
}

/** Every child keeps its place, since Preact matches the others by it. */
function wrapWords(children: readonly ComponentChild[]): ComponentChild[] {
  let words = '';
  return children.map((child, index) => {
    if (Array.isArray(child)) return wrapWords(child);
    if (!isText(child)) return child;
    words += child;
    if (isText(children[index + 1])) return null;
    const run = words;
    words = '';
    return run.trim() ? h('span', { class: WORDS, key: `${index} ${run}` }, run) : run || null;
  });
}

export function keepTranslatable(): void {
  options.vnode = ({ type, props }: VNode<{ class?: string }>) => {
    const holdsText = typeof type === 'string' || type === Fragment;
    if (holdsText && props.class !== WORDS && props.children !== undefined)
      props.children = wrapWords(Array.isArray(props.children) ? props.children : [props.children]);
  };
}
