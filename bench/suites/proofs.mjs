// Proofs on one thread, beside plain A*, and beside ColorFill if FLOODTHAW_PEER names its jar.
import assert from 'node:assert/strict';
import { baseline, medianRun, solve, stage, sum, timed } from '../command.mjs';
import { randomGrid } from '../puzzles.mjs';

/** Plain A* gets only the first few boards of the easier sets. On the others it takes minutes and gigabytes a board. */
const SETS = [
  { side: 14, colours: 6, boards: 1000, plainBoards: 20, peerMark: 5 },
  { side: 10, colours: 15, boards: 100, plainBoards: 10, peerMark: 3 },
  { side: 12, colours: 12, boards: 100, peerMark: 15 },
  { side: 14, colours: 8, boards: 100, peerMark: 15 },
  { side: 18, colours: 6, boards: 100, peerMark: 15 },
];

const prove = (files) => medianRun(() => solve(files, '--threads', 1, '--time', 600));

export function* measure() {
  const peer = process.env.FLOODTHAW_PEER;
  if (!peer) console.log('  No peer: FLOODTHAW_PEER does not name a ColorFill jar.');
  for (const { side, colours, boards, plainBoards, peerMark } of SETS) {
    const name = `${boards} of ${side}×${side}, ${colours} colours`;
    const grids = Array.from({ length: boards }, (_, seed) => randomGrid(side, colours, seed));
    const files = grids.map(stage);
    const ours = prove(files);
    assert.ok(ours.results.every(({ optimal }) => optimal));
    yield { name, value: ours.seconds, unit: 's' };

    if (plainBoards) yield againstPlain(name, files.slice(0, plainBoards));

    if (!peer) continue;
    const digitsOf = (grid) => grid.match(/\d+/g).map((colour) => (Number(colour) + 1).toString(36));
    const list = stage(grids.map((grid) => `${digitsOf(grid).join('')}\n`).join(''));
    const theirs = timed('java', '-Xmx8G', '-XX:+UseSerialGC', '-jar', peer, '-benchmark', list);
    assert.match(theirs.stdout, new RegExp(` ${sum(ours.answers)} steps`));
    yield { name: `${name}: against ColorFill`, value: theirs.seconds / ours.seconds, unit: '×', least: peerMark };
  }
}

function againstPlain(name, files) {
  const [plain, ours] = [baseline('a-star.mjs', files), prove(files)];
  assert.deepEqual(plain.answers, ours.answers);
  return { name: `${name}: against plain A* on ${files.length}`, value: plain.seconds / ours.seconds, unit: '×' };
}
