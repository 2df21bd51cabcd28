// What a player is told of each element, the first time that it comes into view.

import type { Element } from '../../core/content/things';
import type { TileElement } from '../../core/content/tiles';
import { THING_PRESENTATIONS } from './things';

const TILE_CAPTIONS: Readonly<Record<Exclude<TileElement, 'spikes'>, string>> = {
  girder: 'Jump through',
  cable: 'Tap to swap',
  spring: 'Boing!',
  crumbling: 'It crumbles',
  glass: 'Smash it',
  water: 'Tap to swim',
  updraught: 'It lifts you',
  downdraught: 'It sinks you',
};

/** A tile's element, or a kind of thing. Most things have nothing to say. */
export function captionOf(name: Element | keyof typeof THING_PRESENTATIONS): string | undefined {
  if (name in TILE_CAPTIONS) return TILE_CAPTIONS[name as keyof typeof TILE_CAPTIONS];
  return THING_PRESENTATIONS[name as keyof typeof THING_PRESENTATIONS].caption;
}
