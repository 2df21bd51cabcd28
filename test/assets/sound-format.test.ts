import { EFFECT_NAMES, parseSounds } from '../../scripts/assets/sound-format';

const allBut = (name: string) => ({
  path: 'rest.sounds',
  text: [
    'sounds 1',
    'wave sine 100',
    ...EFFECT_NAMES.filter((other) => other !== name).map((other) => `effect ${other}\ntone sine`),
  ].join('\n'),
});

const parse = (text: string) =>
  parseSounds([{ path: 'a.sounds', text: `sounds 1\n${text}` }, allBut('jump')]);

test('turns named parameters into seconds, gains and ratios', () => {
  const { effects } = parse(`effect jump level -14 vary 50 gap 100
    steps 0 -2 3
    tone sine hz 440 bend -12 level -6 decay 250
    tone noise q 3`);
  const jump = effects.get('jump')!;
  expect(jump).toMatchObject({ steps: [0, -2, 3], vary: 0.5, gap: 0.1, voices: 1 });
  expect(jump.tones).toMatchObject([
    { wave: [100], hz: 440, bend: 0.5, level: 0.1, decay: 0.25 },
    { wave: undefined, hz: 0, ratio: 1, q: 3 },
  ]);
});

test('reads an instrument', () => {
  const { instruments } = parse(`effect jump\ntone sine
    instrument organ voices 3 echo 20
    tone sine sustain 80 release 100`);
  const tones = [{ sustain: 0.8, release: 0.1 }];
  expect(instruments.get('organ')).toMatchObject({ voices: 3, echo: 0.2, tones });
});

test.each([
  ['tone sine', 'a.sounds:2: A line here must begin with one of: wave,'],
  ['effect hop\ntone sine', 'a.sounds:2: There is no effect "hop".'],
  ['effect jump', 'a.sounds:2: "jump" needs at least one tone.'],
  ['effect jump\ntone saw', 'a.sounds:3: There is no wave "saw". Choose from: sine.'],
  ['effect jump\nhz 440', 'a.sounds:3: Write a tone as'],
  ['effect jump\ntone sine pitch 3', 'a.sounds:3: "pitch" is not one of: hz,'],
  ['effect jump\ntone sine hz', 'a.sounds:3: "hz" needs a number from 20 to 12000, not "".'],
  ['effect jump\ntone sine attack 0', 'a.sounds:3: "attack" needs a number from 2 to'],
  ['effect jump\ntone sine hz 99 hz 98', 'a.sounds:3: "hz" is given twice.'],
  ['effect jump\ntone sine sustain 50', 'a.sounds:3: A tone with a "sustain" needs a "release"'],
  ['effect jump voices 1.5\ntone sine', 'a.sounds:2: "voices" needs a whole number'],
  ['effect jump\nsteps\ntone sine', 'a.sounds:3: Write a tune as'],
  ['effect jump\ntone sine\neffect jump\ntone sine', 'a.sounds:4: The effect "jump" is already'],
  ['wave flat 0 0', 'a.sounds:2: Write a wave as'],
  ['wave noise 100', 'a.sounds:2: "noise" is built in.'],
  ['wave saw 100\ntone saw', 'a.sounds:3: Only an instrument or an effect'],
  ['', /^rest.sounds:\d+: These effects are missing: jump\.$/],
])('names the file, line and cause of a mistake in %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('refuses another version', () => {
  expect(() => parseSounds([{ path: 'a.sounds', text: 'sounds 2' }])).toThrow('a.sounds:1:');
});
