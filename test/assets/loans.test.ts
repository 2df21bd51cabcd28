import { readLoans } from '../../scripts/rooms/loans';

const LENDERS = [{ name: 'jaws' }, { name: 'limbo' }];

function read(text: string) {
  return readLoans([{ path: 'borrowed.list', text: `borrowed rooms 1\n${text}` }], LENDERS);
}

test('a borrowed room has one speed or a range, and may have another pace', () => {
  expect(read('jaws 2\nlimbo 1-3 peak')).toEqual([
    { lender: LENDERS[0], tiers: [2] },
    { lender: LENDERS[1], tiers: [1, 2, 3], pace: 'peak' },
  ]);
});

test.each([
  ['attic 1', ':2: There is no room "attic"'],
  ['jaws 1\njaws 2', ':3: "jaws" is listed twice'],
  ['jaws', ':2: Give its speeds'],
  ['jaws 3-2', ':2: Give its speeds'],
  ['jaws 1-5', ':2: Give its speeds'],
  ['jaws 1 fast', ':2: A pace is one of'],
])('%j is refused, with its line', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
