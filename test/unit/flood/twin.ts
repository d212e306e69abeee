// What one pass of the kernel computes, one state at a time. A state is a big integer with a bit for each region.

function rulesOf({ colourCount, colours, firstNeighbour, neighbours }) {
  const regions = [...colours.keys()];
  const bits = regions.map((region) => 1n << BigInt(region));
  const setOf = (members) => members.reduce((set, region) => set | bits[region], 0n);
  const around = regions.map((region) =>
    setOf([...neighbours.subarray(firstNeighbour[region], firstNeighbour[region + 1])]),
  );
  const membersOf = Array.from({ length: colourCount }, (_, colour) =>
    regions.filter((region) => colours[region] === colour),
  );
  const [wholeColours, everything] = [membersOf.map(setOf), setOf(regions)];

  const spread = (state, from) =>
    from.reduce((next, region) => (state & bits[region] ? next | around[region] : next), state);
  const playForced = (state) => {
    const next = membersOf.reduce(
      (set, members, colour) => (~set & wholeColours[colour] ? set : spread(set, members)),
      state,
    );
    return next === state ? state : playForced(next);
  };
  return { regions, membersOf, everything, setOf, spread, playForced };
}

/** The fewest choices that end the game once all but the `unreached` regions are reached, by trying everything. */
export function twinEndGame(graph, unreached) {
  const { membersOf, everything, setOf, spread, playForced } = rulesOf(graph);
  let states = new Set([playForced(everything ^ setOf(unreached))]);
  for (let choices = 0; ; choices++) {
    if (states.has(everything)) return choices;
    states = new Set([...states].flatMap((state) => membersOf.map((members) => playForced(spread(state, members)))));
  }
}

export function twinPass(subgraph, { width, maxChoices, exponent, sharesLookAheads = false, deadEnds = [] }) {
  const { reachedCount, gameColours } = subgraph;
  const { regions, membersOf, everything, setOf, spread, playForced } = rulesOf(subgraph);
  const deadSets = deadEnds.map(({ choices, regions }) => ({ choices, set: setOf(regions) }));
  /** Infinite if wild moves do not end the game in time, or lead into a dead end. */
  const scoreOf = (state, stepsLeft, afterWildMove = playForced) => {
    let score = 0;
    for (let step = 0; state !== everything; step++) {
      if (step === stepsLeft) return Infinity;
      if (deadSets.some(({ choices, set }) => choices === stepsLeft - step && !(state & set))) return Infinity;
      const unreached = (everything ^ state).toString(2).replaceAll('0', '').length;
      score += unreached * ((step + 1) ** exponent - step ** exponent);
      state = afterWildMove(spread(state, regions));
    }
    return score;
  };

  const isSharedBy = (states, stepsLeft) => {
    let union = states.reduce((set, state) => set | state);
    const common = states.reduce((set, state) => set & state);
    const options = membersOf.filter((members) => spread(union & setOf(members), members) & ~common & ~setOf(members));
    let lastStep = 1;
    for (; union !== everything; lastStep++) union = playForced(spread(union, regions));
    const isEndFar = lastStep >= 4 && stepsLeft >= lastStep + 6;
    return sharesLookAheads && states.length > 64 && options.length >= 7 && isEndFar;
  };

  let layer = [{ state: setOf(regions.slice(0, reachedCount)), choices: [] }];
  let statesKept = 0;
  for (let depth = 1; depth <= maxChoices; depth++) {
    const children = [];
    const stepsLeft = maxChoices - depth;
    const isShared = isSharedBy(
      layer.map(({ state }) => state),
      stepsLeft,
    );
    for (let block = 0; block < layer.length; block += 128) {
      membersOf.forEach((members, colour) => {
        for (const parent of layer.slice(block, block + 128)) {
          const played = spread(parent.state, members);
          if (played === parent.state) continue;
          const state = playForced(played);
          const score = isShared ? scoreOf(played, Infinity, (unforced) => unforced) : scoreOf(state, stepsLeft);
          if (score < Infinity) children.push({ state, score, choices: [...parent.choices, gameColours[colour]] });
        }
      });
    }
    children.sort((a, b) => a.score - b.score);
    if (children[0]?.score === 0) return { choices: children[0].choices, statesKept };
    layer = [];
    for (const child of children) {
      if (layer.length < width && !layer.some(({ state }) => (child.state & ~state) === 0n)) layer.push(child);
    }
    statesKept += layer.length;
  }
  return { statesKept };
}
