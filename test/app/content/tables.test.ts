import { HERO_CUES } from '../../../src/app/content/hero';
import { LOOP_CUES } from '../../../src/app/content/loop-cues';
import { SYMBOL_PRESENTATIONS } from '../../../src/app/content/symbols';
import { CUES, hitCueOf, THING_PRESENTATIONS } from '../../../src/app/content/things';
import { PALETTE } from '../../../src/app/editor/tools';
import { SYMBOLS } from '../../../src/core/level/symbols';

test('every symbol of a map has one tool, and no two tools share a name or a place', () => {
  expect([...SYMBOL_PRESENTATIONS.keys()].sort()).toEqual(Object.values(SYMBOLS).sort());
  expect(new Set(PALETTE.map(({ name }) => name)).size).toBe(PALETTE.length);
  const places = [...SYMBOL_PRESENTATIONS.values()].map(({ place }) => place);
  expect(new Set(places).size).toBe(places.length);
});

test('no thing takes over the cue of the hero or of another thing', () => {
  const owned = [
    HERO_CUES,
    LOOP_CUES,
    ...Object.values(THING_PRESENTATIONS).map(({ cues = {} }) => cues),
  ];
  expect(owned.flatMap(Object.keys).sort()).toEqual(Object.keys(CUES).sort());
});

test('a crow adds feathers to a hit, and a wall nothing', () => {
  expect(hitCueOf('crow')?.bursts?.map(({ sprite }) => sprite)).toEqual(['feather']);
  expect(hitCueOf('wall')).toBeUndefined();
});
