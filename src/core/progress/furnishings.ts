// The things that fill the cat's room, and what wins each. They are drawn in assets/home/.

import { isMet, missions, nights, passing, streak, type Requirement } from './requirements';
import type { Save } from './save';

interface Entry {
  readonly name: string;
  readonly requirement: Requirement;
  /** Said of it once it is won. */
  readonly remark: string;
}

function entry(name: string, requirement: Requirement, remark: string): Entry {
  return { name, requirement, remark };
}

export const FURNISHINGS = {
  cushion: entry('Velvet cushion', missions(1), 'Already covered in fur.'),
  bowl: entry('Supper bowl', missions(2), 'Half full is empty.'),
  box: entry('Cardboard box', missions(5), 'Better than what came in it.'),
  mouse: entry('Clockwork mouse', missions(7), 'It never learns.'),
  rug: entry('Hearth rug', missions(13), 'The warmest spot in town.'),
  tunnel: entry('Crinkly tunnel', missions(17), 'Loudest at four in the morning.'),
  gramophone: entry('Gramophone', missions(24), 'A seat that goes round.'),
  tree: entry('Climbing tree', missions(31), 'A high road of your own.'),
  cup: entry('Golden cup', missions(45), 'Very near the edge.'),

  grass: entry('Cat grass', streak(1), 'A salad, now and then.'),
  fern: entry('Hanging fern', streak(2), 'Out of reach, they think.'),
  portrait: entry('Portrait of a fish', streak(4), 'The one that got away.'),
  lights: entry('Fairy lights', streak(7), 'String, but better.'),
  hammock: entry('Radiator bed', streak(14), 'Do not disturb until spring.'),
  tank: entry('Fish tank', streak(30), 'There is always something on.'),

  slippers: entry('Slippers', nights(1), 'Somebody waited up.'),
  lamp: entry('Reading lamp', nights(3), 'Left on for you.'),
  painting: entry('Moonlit painting', nights(10), 'You know every roof in it.'),
  train: entry('Night train', nights(25), 'Derailed daily.'),

  clock: entry('Cuckoo clock', passing('clock-tower'), 'One day, bird. One day.'),
  crane: entry('Toy crane', passing('crane'), 'Rated for one sardine.'),
  lantern: entry('Paper lantern', passing('restaurant'), 'It came with the dumplings.'),
  airship: entry('Model airship', passing('airship'), 'Smells faintly of sardines.'),
  bone: entry("The dog's bone", passing('chase'), 'You do not even want it.'),
  hat: entry('Hard hat', passing('demolition'), 'It was like that already.'),
};

export type Furnishing = keyof typeof FURNISHINGS;

export const ALL_FURNISHINGS = Object.keys(FURNISHINGS) as readonly Furnishing[];

/** Those that are won. */
export function furnishingsOf(save: Save): Furnishing[] {
  return ALL_FURNISHINGS.filter((id) => isMet(FURNISHINGS[id].requirement, save));
}
