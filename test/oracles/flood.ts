// Flood-It by the rules alone, on rows of numbers. It shares nothing with the product and prefers plainness to speed.

export function neighbours(cell, columns, size) {
  const column = cell % columns;
  const around = [column > 0 ? cell - 1 : -1, column < columns - 1 ? cell + 1 : -1, cell - columns, cell + columns];
  return around.filter((other) => other >= 0 && other < size);
}

/** The cells joined to `start` by its colour. */
export function regionOf(cells, columns, start) {
  const region = new Set([start]);
  for (const cell of region) {
    for (const other of neighbours(cell, columns, cells.length)) if (cells[other] === cells[start]) region.add(other);
  }
  return region;
}

export function paint(cells, columns, colour, start = 0) {
  const region = regionOf(cells, columns, start);
  return cells.map((old, cell) => (region.has(cell) ? colour : old));
}

export function repaint(rows, moves, start = 0) {
  const cells = moves.reduce((painted, colour) => paint(painted, rows[0].length, colour, start), rows.flat());
  return rows.map((row, i) => cells.slice(i * row.length, (i + 1) * row.length));
}

const isUniform = (cells) => cells.every((colour) => colour === cells[0]);

export function floods(rows, moves, start = 0) {
  return isUniform(repaint(rows, moves, start).flat());
}

/** For each cell, the step at which it joins the flood, or undefined. */
export function floodSteps(rows, moves, start = 0) {
  let cells = rows.flat();
  const steps = cells.map(() => undefined);
  for (let step = 0; step <= moves.length; step++) {
    if (step > 0) cells = paint(cells, rows[0].length, moves[step - 1], start);
    for (const cell of regionOf(cells, rows[0].length, start)) steps[cell] ??= step;
  }
  return steps;
}

/** The fewest moves, by trying every colour that borders the flood, breadth first. */
export function fewestMoves(rows, start = 0) {
  const columns = rows[0].length;
  const seen = new Set();
  for (let moves = 0, layer = [rows.flat()]; ; moves++) {
    if (layer.some(isUniform)) return moves;
    const next = [];
    for (const cells of layer) {
      const flood = regionOf(cells, columns, start);
      const key = cells.map((_, cell) => (flood.has(cell) ? '#' : '.')).join('');
      if (seen.has(key)) continue;
      seen.add(key);
      const border = [...flood].flatMap((cell) => neighbours(cell, columns, cells.length));
      for (const colour of new Set(border.map((cell) => cells[cell]))) {
        if (colour !== cells[start]) next.push(cells.map((old, cell) => (flood.has(cell) ? colour : old)));
      }
    }
    layer = next;
  }
}

/** The fewest moves for one row flooded from within: a shortest common supersequence of its two arms. */
export function fewestMovesInRow(row, start) {
  const runs = (arm) => arm.filter((colour, i) => i > 0 && colour !== arm[i - 1]);
  const [left, right] = [runs(row.slice(0, start + 1).reverse()), runs(row.slice(start))];
  let lengths = Array.from({ length: right.length + 1 }, (_, j) => j);
  left.forEach((colour, i) => {
    const next = [i + 1];
    right.forEach((other, j) => next.push(1 + (colour === other ? lengths[j] : Math.min(lengths[j + 1], next[j]))));
    lengths = next;
  });
  return lengths.at(-1);
}
