// Traces a grid of pixels into outlines that have a point only where they turn.

/** A pixel corner: x to the right, y downward. */
export type Corner = readonly [x: number, y: number];

interface Edge {
  readonly from: Corner;
  readonly to: Corner;
}

/** Every side between ink and paper, directed so that the ink is on its left. */
function edgesOf(rows: readonly (readonly boolean[])[]): Edge[] {
  const edges: Edge[] = [];
  rows.forEach((row, y) =>
    row.forEach((isInk, x) => {
      if (!isInk) return;
      if (!row[x - 1]) edges.push({ from: [x, y], to: [x, y + 1] });
      if (!rows[y + 1]?.[x]) edges.push({ from: [x, y + 1], to: [x + 1, y + 1] });
      if (!row[x + 1]) edges.push({ from: [x + 1, y + 1], to: [x + 1, y] });
      if (!rows[y - 1]?.[x]) edges.push({ from: [x + 1, y], to: [x, y] });
    }),
  );
  return edges;
}

function isUpright(edge: Edge | undefined): boolean {
  return edge?.from[0] === edge?.to[0];
}

/** Closed outlines: anticlockwise around ink and clockwise around holes, as PostScript wants. */
export function traceOutlines(rows: readonly (readonly boolean[])[]): Corner[][] {
  const edges = edgesOf(rows);
  const outlines: Corner[][] = [];
  while (edges.length > 0) {
    const loop: Edge[] = [];
    for (let next = 0; next >= 0;) {
      loop.push(...edges.splice(next, 1));
      const [x, y] = loop.at(-1)?.to ?? [];
      next = edges.findIndex(({ from }) => from[0] === x && from[1] === y);
    }
    const turns = loop.filter((edge, index) => isUpright(edge) !== isUpright(loop.at(index - 1)));
    outlines.push(turns.map((edge) => edge.from));
  }
  return outlines;
}
