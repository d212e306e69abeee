// Three plain ways to the meeting day. They work on a lake's rows as text, and share nothing with the product.

export function neighbours(rows: string[], cell: number) {
  const width = rows[0].length;
  const [row, column] = [Math.floor(cell / width), cell % width];
  return [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ]
    .filter(([r, c]) => rows[r]?.[c] !== undefined)
    .map(([r, c]) => r * width + c);
}

function parse(rows: string[]) {
  const cells = [...rows.join('')];
  const water = [...cells.keys()].filter((cell) => cells[cell] !== 'X');
  return { cells, water, first: cells.indexOf('L'), second: cells.lastIndexOf('L') };
}

/** Melts the whole lake a day at a time, and searches afresh each day. */
export function simulate(rows: string[]) {
  const { cells, first, second } = parse(rows);
  let thaw = cells.map((cell): number => (cell === 'X' ? Infinity : 0));
  let meetingDay = Infinity;
  for (let day = 0; meetingDay === Infinity || thaw.includes(Infinity); day++) {
    const reach = new Set([first]);
    for (const cell of reach) for (const next of neighbours(rows, cell)) if (thaw[next] <= day) reach.add(next);
    if (reach.has(second)) meetingDay = Math.min(meetingDay, day);
    const today = thaw;
    thaw = today.map((known, cell) =>
      known === Infinity && neighbours(rows, cell).some((next) => today[next] <= day) ? day + 1 : known,
    );
  }
  return { meetingDay, thaw };
}

/** The classic solution: the water's edge and the swan's, each for today and tomorrow. */
export function fourQueues(rows: string[]) {
  const { cells, water, first, second } = parse(rows);
  const seen = new Set([first]);
  let [swanToday, waterToday] = [[first], water];
  for (let day = 0; ; day++) {
    const swanTomorrow: number[] = [];
    const waterTomorrow: number[] = [];
    for (const cell of swanToday) {
      if (cell === second) return day;
      for (const next of neighbours(rows, cell).filter((next) => !seen.has(next))) {
        seen.add(next);
        (cells[next] === 'X' ? swanTomorrow : swanToday).push(next);
      }
    }
    for (const cell of waterToday) {
      for (const next of neighbours(rows, cell).filter((next) => cells[next] === 'X')) {
        cells[next] = '.';
        waterTomorrow.push(next);
      }
    }
    [swanToday, waterToday] = [swanTomorrow, waterTomorrow];
  }
}

/** Joins pools as the ice between them melts. */
export function unionFind(rows: string[]) {
  const { cells, water, first, second } = parse(rows);
  const parent = [...cells.keys()];
  const pool = (cell: number) => {
    while (parent[cell] !== cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  for (let day = 0, fresh = water; ; day++) {
    const melting = new Set<number>();
    for (const cell of fresh) {
      for (const next of neighbours(rows, cell)) {
        if (cells[next] === 'X') melting.add(next);
        else parent[pool(next)] = pool(cell);
      }
    }
    if (pool(first) === pool(second)) return day;
    fresh = [...melting];
    for (const cell of fresh) cells[cell] = '.';
  }
}
