// A plain optimal solver: A* over sets of flooded regions, with forced moves and the wild-move bound, one state at a time.
import fs from 'node:fs';

function regionsOf(text) {
  const rows = text.match(/.+/g).map((row) => row.split(','));
  const regionAt = rows.map((row) => row.map(() => undefined));
  const regions = [];
  const fill = (row, column, region) => {
    const other = regionAt[row]?.[column];
    if (other && other !== region) {
      region.touches.add(other);
      other.touches.add(region);
    }
    if (other || rows[row]?.[column] !== region.colour) return;
    regionAt[row][column] = region;
    for (const step of [-1, 1]) {
      fill(row + step, column, region);
      fill(row, column + step, region);
    }
  };
  rows.forEach((cells, row) =>
    cells.forEach((colour, column) => {
      if (!regionAt[row][column]) fill(row, column, (regions[regions.length] = { colour, touches: new Set() }));
    }),
  );
  const colours = [...new Set(rows.flat())];
  return regions.map(({ colour, touches }) => ({
    colour: colours.indexOf(colour),
    touches: [...touches].map((region) => regions.indexOf(region)),
  }));
}

// A state has a byte for each region.
const [FAR, BORDER, FLOODED] = [0, 1, 2];

function fewestMoves(regions) {
  const colourCount = 1 + Math.max(...regions.map(({ colour }) => colour));
  const take = (state, isTaken) => {
    const next = state.slice();
    for (let region = 0; region < state.length; region++) {
      if (state[region] !== BORDER || !isTaken(regions[region].colour)) continue;
      next[region] = FLOODED;
      for (const other of regions[region].touches) next[other] ||= BORDER;
    }
    return next;
  };
  /** The colours on the border, or just one that would be finished. */
  const optionsIn = (state) => {
    const seen = new Uint8Array(colourCount);
    for (let region = 0; region < state.length; region++) seen[regions[region].colour] |= 1 << state[region];
    const options = [...seen.keys()].filter((colour) => seen[colour] & (1 << BORDER));
    const forced = options.find((colour) => !(seen[colour] & (1 << FAR)));
    return forced === undefined ? options : [forced];
  };
  const boundOf = (state) => {
    let steps = 0;
    for (let options; (options = optionsIn(state)).length > 0; steps++) state = take(state, (c) => options.includes(c));
    return steps;
  };

  const start = take(
    Uint8Array.from(regions, (_, region) => (region === 0 ? BORDER : FAR)),
    () => true,
  );
  const shortest = new Map();
  const open = [];
  (open[boundOf(start)] = []).push({ state: start, moves: 0 });
  for (let total = 0; ;) {
    const node = open[total]?.pop();
    if (!node) total++;
    else if (node.moves === total) return total;
    for (const colour of node ? optionsIn(node.state) : []) {
      const [state, moves] = [take(node.state, (c) => c === colour), node.moves + 1];
      const key = Buffer.from(state).toString('latin1');
      if (shortest.get(key) <= moves) continue;
      shortest.set(key, moves);
      (open[Math.max(total, moves + boundOf(state))] ??= []).push({ state, moves });
    }
  }
}

for (const file of process.argv.slice(2)) console.log(fewestMoves(regionsOf(fs.readFileSync(file, 'utf8'))));
