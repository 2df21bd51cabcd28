// Shows a review of a level.

import type { VNode } from 'preact';
import type { VerdictWords } from './verdict-words';

export function VerdictText({ tone, word, detail }: VerdictWords): VNode {
  return (
    <>
      <strong class={`verdict ${tone}`}>{word}</strong> {detail}
    </>
  );
}
