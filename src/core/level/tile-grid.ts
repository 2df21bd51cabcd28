// A rectangle of tiles, and what lies beyond its edges.

import { isWeak } from '../content/tiles';
import { clamp } from '../physics/numbers';
import { Tile, tileBeyondEdge, type TileSource } from './tiles';

export class TileGrid implements TileSource {
  /** Whether any tile can break or fall. */
  readonly hasWeakTiles: boolean;
  readonly hasCable: boolean;
  private readonly cells: Uint8Array;
  private pieces: Int32Array | undefined;

  constructor(
    readonly columns: number,
    readonly rows: number,
    tileOf: (column: number, row: number) => Tile,
  ) {
    this.cells = new Uint8Array(columns * rows).map((_, cell) =>
      tileOf(cell % columns, Math.floor(cell / columns)),
    );
    this.hasWeakTiles = this.cells.some(isWeak);
    this.hasCable = this.cells.includes(Tile.Cable);
  }

  /**
   * Buildings and water in the bottom row go on downward, and the floors of the first and last
   * columns go on sideways. Above the grid there is only sky.
   */
  tileAt(column: number, row: number): Tile {
    if (row < 0) return Tile.Empty;
    const nearestColumn = clamp(column, 0, this.columns - 1);
    const nearestRow = Math.min(row, this.rows - 1);
    const tile = this.cells[nearestRow * this.columns + nearestColumn] as Tile;
    if (nearestColumn === column && nearestRow === row) return tile;
    return tileBeyondEdge(tile, nearestRow === row);
  }

  /**
   * Names the slab or pane that a crumbling or glass cell belongs to, by one of its cells in its
   * last column. A slab is a row of cells; a pane is all the glass that touches.
   */
  pieceAt(column: number, row: number): number {
    this.pieces ??= this.findPieces();
    return this.pieces[row * this.columns + column] as number;
  }

  lastColumnOf(piece: number): number {
    return piece % this.columns;
  }

  private findPieces(): Int32Array {
    const unnamed = -1;
    const pieces = new Int32Array(this.cells.length).fill(unnamed);
    for (let column = this.columns - 1; column >= 0; column--) {
      for (let row = 0; row < this.rows; row++) {
        const tile = this.tileAt(column, row);
        if (!isWeak(tile)) continue;
        const name = row * this.columns + column;
        const open: [number, number][] = [[column, row]];
        for (let next = open.pop(); next; next = open.pop()) {
          const [x, y] = next;
          if (this.tileAt(x, y) !== tile || pieces[y * this.columns + x] !== unnamed) continue;
          pieces[y * this.columns + x] = name;
          open.push([x - 1, y], [x + 1, y]);
          if (tile === Tile.Glass) open.push([x, y - 1], [x, y + 1]);
        }
      }
    }
    return pieces;
  }
}
