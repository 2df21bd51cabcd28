import { parseScore } from '../../scripts/assets/score-format';

const instruments = new Map([['harp', { tones: [], voices: 2, echo: 0 }]]);

const SCORE = `score 1
key A minor
time tempo 120 beats 2 steps 4 swing 75
part back harp layer 3 transpose -12
part lead harp pan -50
chord Am A3 C4 E4
chord E E3 B3 G#4
pattern tune A4! - . Bb4? | - C#5
pattern pad 1,3' 2
section one
  chords Am | Am E
  lead tune
section two like one
  back pad*2
intro one
loop two`;

const parse = (text: string) => parseScore({ path: 'a.score', text }, instruments);

function barsOf(text: string, name: string) {
  const { piece, partNames } = parse(text);
  return piece.parts[partNames.indexOf(name)]!.bars.map((index) => piece.bars[index]!);
}

test('reads the time and the form, and sorts parts by layer', () => {
  expect(parse(SCORE).piece).toMatchObject({
    stepSeconds: 0.25,
    stepsPerBeat: 2,
    swing: 0.5,
    loopBar: 2,
    barCount: 4,
    parts: [{ layer: 1, pan: -0.5 }, { layer: 3 }],
  });
});

test.each([
  ['A minor', 72],
  ['C major', 72],
  ['G major', 67],
  ['Eb minor', 78],
])('the pentatonic scale of %s begins on pitch %i', (key, root) => {
  expect(parse(SCORE.replace('A minor', key)).piece.scaleRoot).toBe(root);
});

test('reads notes, accents, rests, and holds that cross a bar line', () => {
  const [first, second, third] = barsOf(SCORE, 'lead');
  expect(first!.join(' ')).toBe('0,69,2,1.3 3,70,3,0.55');
  expect(second).toEqual([[2, 73, 2, 1]]);
  expect(third).toBe(first);
});

test('takes numbered voices from the chord of the moment, and rests a part with no line', () => {
  const pitches = barsOf(SCORE, 'back').map((bar) => bar.map(([, pitch]) => pitch));
  expect(pitches).toEqual([[], [], [33, 64, 48], [33, 64, 47]]);
});

test('repeats a pattern to fill its section', () => {
  expect(barsOf(SCORE.replace('pad*2', 'pad'), 'back')).toEqual(barsOf(SCORE, 'back'));
});

test.each([
  ['score 1', 'score 2', '1: The file must begin with "score 1".'],
  ['key A minor', '', '1: The score needs a "key" line.'],
  ['A minor', 'H minor', '2: Write the key as'],
  ['tempo 120', 'tempo fast', '3: "tempo" needs a number from 60 to 240'],
  ['beats 2', 'beats 3', '3: Each beat needs whole steps.'],
  ['back harp', 'back tuba', '4: There is no instrument "tuba". Choose from: harp.'],
  ['layer 3', 'layer 9', '4: "layer" needs a whole number from 1 to 8'],
  ['part lead', 'prat lead', '5: A line here must begin with one of:'],
  ['chord E ', 'chord Am ', '7: The chord "Am" is already defined.'],
  ['C#5', 'H5', '8: "H5" is not a note'],
  ['- C#5', '- C#5 .', '8: Bar 2 of this line has 3 words, which cannot share 4 steps evenly.'],
  ['- C#5', '', '8: Bar 2 of this line has 0 words'],
  ["1,3' 2", '4', '9: The chord here has no voice 4.'],
  ["1,3' 2", '123', '9: "123" needs an instrument with 3 voices.'],
  ["1,3' 2", '', '9: A pattern needs at least one bar.'],
  ['chords Am | Am E', '', '10: A section needs a line of "chords".'],
  ['Am E', 'Am F', '11: There is no chord "F".'],
  ['lead tune', 'lead air', '12: There is no pattern "air".'],
  ['lead tune', 'solo tune', '12: There is no part "solo".'],
  ['lead tune', 'chords Am', '12: This section already has a line for "chords".'],
  ['like one', 'as one', '13: Write "section NAME"'],
  ['pad*2', 'pad*3', "14: These 12 steps do not fill the section's 8 evenly."],
  ['loop two', 'loop three', '16: There is no section "three".'],
  ['loop two', 'loop', '16: Name at least one section.'],
  ['intro one', 'loop one', '16: A score has only one "loop" line.'],
])('names the line and cause when %j becomes %j', (right, wrong, message) => {
  expect(() => parse(SCORE.replace(right, wrong))).toThrow(`a.score:${message}`);
});
