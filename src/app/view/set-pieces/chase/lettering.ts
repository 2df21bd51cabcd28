// The few capitals that a dog and its sign have need of.

import type { Point } from '../../../../core/physics/box';
import type { Shader } from '../shapes';
import { drawn } from './figure';

const LETTERS: Readonly<Record<string, string>> = {
  A: '.####. ##..## ##..## ###### ##..## ##..## ##..##',
  B: '#####. ##..## ##..## #####. ##..## ##..## #####.',
  E: '###### ##.... ##.... #####. ##.... ##.... ######',
  F: '###### ##.... ##.... #####. ##.... ##.... ##....',
  O: '.####. ##..## ##..## ##..## ##..## ##..## .####.',
  R: '#####. ##..## ##..## #####. ##.##. ##..## ##..##',
  W: '##...## ##...## ##.#.## ##.#.## ####### ###.### ##...##',
  '!': '## ## ## ## ## .. ##',
};

export function lettering(word: string, ink: string, at: Point): Shader {
  const letters = [...word].map((letter) => LETTERS[letter]?.split(' ') ?? []);
  const rows = letters[0]?.map((_, row) => letters.map((letter) => letter[row]).join('.')) ?? [];
  return drawn(rows, { '#': ink }, at);
}
