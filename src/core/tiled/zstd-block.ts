// Finds how many bytes a compressed Zstandard block unpacks to, without unpacking it (RFC 8878,
// 3.1.1.3). The decoder cannot be stopped inside a block, where a few bytes can ask it to copy
// thousands of millions, or to read a table for ever.

const LARGEST_BLOCK = 128 * 1024;

/** A state of a finite state entropy table: its symbol, and how to find the next state. */
interface Entry {
  readonly symbol: number;
  readonly bits: number;
  readonly base: number;
}
type Table = readonly Entry[];

const numbers = (text: string): number[] => text.split(' ').map(Number);
const repeat = (count: number, value: number): number[] => Array<number>(count).fill(value);

/** What a sequence is made of, in the order of their tables. A weight of -1 means "less than 1". */
const FIELDS = [
  {
    usualWeights: numbers(
      '4 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 3 2 1 1 1 1 1 -1 -1 -1 -1',
    ),
    mostAccuracy: 9,
  },
  {
    usualWeights: [...repeat(6, 1), ...repeat(3, 2), ...repeat(15, 1), ...repeat(5, -1)],
    mostAccuracy: 8,
  },
  { usualWeights: [1, 4, 3, ...repeat(6, 2), ...repeat(37, 1), ...repeat(7, -1)], mostAccuracy: 9 },
];
const HUFFMAN_ACCURACY = 6;
const LEAST_ACCURACY = 5;
const MOST_SYMBOLS = 256;

/** By symbol, the extra bits of a length. Each symbol's lengths follow on from the last one's. */
const LITERAL_BITS = [
  ...repeat(16, 0),
  ...numbers('1 1 1 1 2 2 3 3 4 6 7 8 9 10 11 12 13 14 15 16'),
];
const MATCH_BITS = [
  ...repeat(32, 0),
  ...numbers('1 1 1 1 2 2 3 3 4 4 5 7 8 9 10 11 12 13 14 15 16'),
];
const SHORTEST_MATCH = 3;
const LITERAL_BASES = basesOf(LITERAL_BITS, 0);
const MATCH_BASES = basesOf(MATCH_BITS, SHORTEST_MATCH);

enum Literals {
  Raw,
  Repeated,
  WithTree,
}
enum Mode {
  Usual,
  OneSymbol,
  Described,
}

class Malformed extends Error {}

function must<Value>(value: Value | undefined | false): Value {
  if (value === undefined || value === false) throw new Malformed();
  return value;
}

class Bits {
  /** @param at In bits. */
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  read(count: number): number {
    must(this.at >= 0 && this.at + count <= 8 * this.bytes.length);
    let value = 0;
    for (let bit = this.at + count - 1; bit >= this.at; bit--)
      value = 2 * value + (((this.bytes[bit >> 3] as number) >> (bit & 7)) & 1);
    this.at += count;
    return value;
  }

  readBack(count: number): number {
    this.at -= count;
    const value = this.read(count);
    this.at -= count;
    return value;
  }
}

/** One for each frame, since a block may use the tables of the one before. */
export class BlockSizer {
  private tables: readonly Table[] = [];

  /** Null if it is malformed. */
  sizeOf(block: Uint8Array): number | null {
    try {
      const bits = new Bits(block);
      const literals = passLiterals(bits);
      const size = literals + this.matchedBytes(bits, block, literals);
      return size <= LARGEST_BLOCK ? size : null;
    } catch (error) {
      if (error instanceof Malformed) return null;
      throw error;
    }
  }

  private matchedBytes(bits: Bits, block: Uint8Array, literals: number): number {
    let count = bits.read(8);
    if (count === 0) return 0;
    if (count === 0xff) count = bits.read(16) + 0x7f00;
    else if (count >= 0x80) count = ((count - 0x80) << 8) + bits.read(8);
    const modes = bits.read(8);
    this.tables = FIELDS.map(({ usualWeights, mostAccuracy }, field) => {
      const mode: Mode = (modes >> (6 - 2 * field)) & 3;
      if (mode === Mode.Usual) return tableOf(usualWeights);
      if (mode === Mode.OneSymbol) return [{ symbol: bits.read(8), bits: 0, base: 0 }];
      return mode === Mode.Described
        ? tableOf(readWeights(bits, mostAccuracy))
        : must(this.tables[field]);
    });

    // The sequences are read backwards, from the last bit that is set.
    bits.at = 8 * (block.length - 1) + highestBit(must(block[block.length - 1] || undefined));
    const [literalTable, offsetTable, matchTable] = this.tables as [Table, Table, Table];
    const first = (table: Table): Entry => must(table[bits.readBack(highestBit(table.length))]);
    const next = (table: Table, entry: Entry): Entry =>
      must(table[entry.base + bits.readBack(entry.bits)]);
    const length = (bases: number[], extras: number[], { symbol }: Entry): number =>
      must(bases[symbol]) + bits.readBack(must(extras[symbol]));
    let [literal, offset, match] = [first(literalTable), first(offsetTable), first(matchTable)];
    let [matched, literalsLeft] = [0, literals];
    for (;;) {
      bits.readBack(offset.symbol);
      matched += length(MATCH_BASES, MATCH_BITS, match);
      literalsLeft -= length(LITERAL_BASES, LITERAL_BITS, literal);
      must(matched <= LARGEST_BLOCK && literalsLeft >= 0);
      if (--count <= 0) return matched;
      literal = next(literalTable, literal);
      match = next(matchTable, match);
      offset = next(offsetTable, offset);
    }
  }
}

/** Moves past the literals, and gives their number. */
function passLiterals(bits: Bits): number {
  const kind: Literals = bits.read(2);
  if (kind === Literals.Raw || kind === Literals.Repeated) {
    const count = bits.read(bits.read(1) === 0 ? 5 : bits.read(1) === 0 ? 12 : 20);
    bits.at += 8 * (kind === Literals.Raw ? count : 1);
    return count;
  }
  const width = must([10, 10, 14, 18][bits.read(2)]);
  const [count, bytes] = [bits.read(width), bits.read(width)];
  const end = bits.at + 8 * bytes;
  if (kind === Literals.WithTree && bits.read(8) < 0x80) {
    // A table of one symbol reads no bits, so the decoder would never come to the end of them.
    must(readWeights(bits, HUFFMAN_ACCURACY).filter(Boolean).length > 1);
  }
  bits.at = end;
  return count;
}

function readWeights(bits: Bits, mostAccuracy: number): number[] {
  const accuracy = bits.read(4) + LEAST_ACCURACY;
  must(accuracy <= mostAccuracy);
  const weights: number[] = [];
  for (let left = 1 << accuracy; left > 0;) {
    // The smallest values take one bit less than the rest.
    const width = highestBit(left + 1);
    const short = (2 << width) - 2 - left;
    let value = bits.read(width);
    if (value >= short && bits.read(1) === 1) value += (1 << width) - short;
    weights.push(value - 1);
    left -= Math.abs(value - 1);
    for (let zeros = 3; value === 1 && zeros === 3 && weights.length <= MOST_SYMBOLS;)
      weights.push(...repeat((zeros = bits.read(2)), 0));
    must(left >= 0 && weights.length <= MOST_SYMBOLS);
  }
  bits.at = 8 * Math.ceil(bits.at / 8);
  return weights;
}

function tableOf(weights: readonly number[]): Table {
  const size = weights.reduce((sum, weight) => sum + Math.abs(weight), 0);
  const symbols = repeat(size, 0);
  let [free, place] = [size, 0];
  for (const [symbol, weight] of weights.entries()) if (weight < 0) symbols[--free] = symbol;
  for (const [symbol, weight] of weights.entries()) {
    for (let count = 0; count < weight; count++) {
      symbols[place] = symbol;
      do place = (place + (size >> 1) + (size >> 3) + 3) % size;
      while (place >= free);
    }
  }
  const ranks = weights.map(Math.abs);
  return symbols.map((symbol) => {
    const rank = (ranks[symbol] = (ranks[symbol] as number) + 1) - 1;
    const bits = highestBit(size) - highestBit(rank);
    return { symbol, bits, base: (rank << bits) - size };
  });
}

function basesOf(extraBits: readonly number[], first: number): number[] {
  let next = first;
  return extraBits.map((bits) => (next += 1 << bits) - (1 << bits));
}

function highestBit(value: number): number {
  return 31 - Math.clz32(value);
}
