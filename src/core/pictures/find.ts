// Finds the board in a picture: patches, then a lattice for each likely cell, then each lattice's board, then the best.
import {
  readBoard,
  readGivenBoard,
  USUALLY_FILLED,
  withDoubts,
  type FoundBoard,
  type BoardSize,
  type Doubt,
} from './board';
import { Extent } from './extent';
import { fits, haveOneSize, isOneCell, latticeAround, seedsAmong } from './lattice';
import { MOST_COLOURS } from './limits';
import { findPatches, type Patch, type Patches } from './patches';
import { areaOf, cropped, holdsCentreOf, type Box, type Raster } from './pixels';
import { isGrey } from './shades';
import { Survey } from './survey';

/** What the user knows of the board. */
export interface Hints {
  readonly size?: BoardSize;
  readonly colourCount?: number;
}

interface Candidate {
  readonly survey: Survey;
  readonly extent: Extent;
  readonly board: FoundBoard;
  /** How many patches are exactly one of its cells. */
  readonly evidence: number;
}

/** The first keeps close colours apart. The second sees through heavy noise. */
const CONTRASTS = [14, 36];

const LEAST_EVIDENCE = 3;
const AMPLE_EVIDENCE = 5;
/** With less, what was taken for a cell may be two. */
const AMPLE_PURITY = 0.65;

/** Nothing if the picture has no board. A board with doubts is a best guess, which someone must look at. */
export function findBoard(raster: Raster, { size, colourCount }: Hints = {}): FoundBoard | undefined {
  let candidates: Candidate[] = [];
  for (const contrast of CONTRASTS) {
    candidates = [...candidates, ...candidatesIn(raster, findPatches(raster, contrast), colourCount)];
    if (bestOf(candidates)?.board.doubts.length === 0) break;
  }
  const best = bestOf(candidates);
  const board = best && withDoubts(best.board, rivalries(best, candidates));
  return size ? withSize(raster, best && { ...best, board: board! }, size, colourCount) : board;
}

/** For a box that someone has drawn roughly around the board. */
export function findBoardIn(raster: Raster, box: Box): FoundBoard | undefined {
  const [x, y] = [Math.round(box.left), Math.round(box.top)];
  const board = findBoard(cropped(raster, box));
  if (!board) return undefined;
  const { left, top, right, bottom } = board.frame;
  return { ...board, frame: { left: left + x, top: top + y, right: right + x, bottom: bottom + y } };
}

function candidatesIn(raster: Raster, patches: Patches, colourCount?: number): Candidate[] {
  const candidates: Candidate[] = [];
  for (const seed of seedsAmong(patches.all)) {
    const explainsSeed = ({ board, survey: { lattice } }: Candidate): boolean =>
      holdsCentreOf(board.frame, seed) &&
      fits(seed, lattice) &&
      (board.doubts.length === 0 || haveOneSize(seed, lattice.seed));
    if (candidates.some(explainsSeed)) continue;
    const candidate = candidateAround(seed, raster, patches, colourCount);
    if (candidate) candidates.push(candidate);
  }
  return candidates;
}

function candidateAround(seed: Patch, raster: Raster, patches: Patches, colourCount?: number): Candidate | undefined {
  const lattice = latticeAround(seed, patches.all);
  if (!lattice) return undefined;
  const survey = new Survey(raster, patches, lattice);
  const extent = Extent.find(survey);
  if (!extent) return undefined;
  const layout = survey.layoutOf(extent.block);
  const inside = patches.all.filter((patch) => survey.holdsCell(patch) && holdsCentreOf(layout.frame, patch));
  const fitting = inside.filter((patch) => fits(patch, lattice));
  const evidence = fitting.filter((patch) => isOneCell(patch, lattice)).length;
  // Bricks and hexagons have a lattice too, which half of them do not fit.
  if (fitting.length < 0.7 * (inside.length - 2)) return undefined;
  // Any picture fits a lattice that is fine enough, but not with single cells.
  if (evidence < Math.max(LEAST_EVIDENCE, 0.15 * fitting.length)) return undefined;
  const read = readBoard(raster, layout, colourCount);
  if (hasSplitCells(read)) return undefined;
  const unclearCells = [...new Set([...read.unclearCells, ...extent.foreignCells])].sort((a, b) => a - b);
  const doubts = [...extent.doubts];
  if (unclearCells.length > 0) doubts.push('cells');
  if (evidence < AMPLE_EVIDENCE || read.purity < AMPLE_PURITY || mayBeIcon(read, raster)) doubts.push('size');
  const board = withDoubts({ ...read, unclearCells }, doubts);
  return isBoard(board) ? { survey, extent, board, evidence } : undefined;
}

/** A board's cells are plain, and its colours repeat. */
function isBoard({ cells, colours, unclearCells, purity, doubts }: FoundBoard): boolean {
  const isText = colours.every(isGrey) && purity < 0.85;
  const mostUnclear = cells.length / (doubts.includes('colours') ? 8 : 3);
  const mostColours = Math.min(MOST_COLOURS, 0.7 * cells.length);
  const hasFewColours = colours.length > 1 && colours.length <= mostColours;
  return !isText && hasFewColours && unclearCells.length <= mostUnclear;
}

/** A digit can part a cell's patch in two, and the halves then have a lattice of their own. Its lines come in pairs. */
function hasSplitCells({ rows, columns, cells }: FoundBoard): boolean {
  const changes = { across: [0, 0], down: [0, 0] };
  for (const [cell, colour] of cells.entries()) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    if (column > 0 && colour !== cells[cell - 1]) changes.across[column % 2]++;
    if (row > 0 && colour !== cells[cell - columns]) changes.down[row % 2]++;
  }
  const isLopsided = (counts: number[]): boolean => Math.min(...counts) < 0.1 * Math.max(...counts);
  return (columns > 4 && isLopsided(changes.across)) || (rows > 4 && isLopsided(changes.down));
}

/** A game's logo is often a small board. */
function mayBeIcon({ frame, cells }: FoundBoard, { width, height }: Raster): boolean {
  return areaOf(frame) < 0.04 * width * height && cells.length < 100;
}

/** The largest in the picture. Of readings of that one, the best supported, and a sure one where it is nearly as good. */
function bestOf(candidates: readonly Candidate[]): Candidate | undefined {
  const scoreOf = ({ board, evidence }: Candidate): number =>
    Math.sqrt(evidence) * areaOf(board.frame) * (board.doubts.length === 0 ? 1.15 : 1);
  return candidates.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}

function rivalries(best: Candidate, candidates: readonly Candidate[]): Doubt[] {
  const { frame } = best.board;
  return candidates.flatMap(({ board, evidence }): Doubt[] => {
    if (!holdsCentreOf(frame, board.frame))
      return evidence >= AMPLE_EVIDENCE && areaOf(board.frame) > 0.3 * areaOf(frame) ? ['severalBoards'] : [];
    const isAsGood = board.doubts.length === 0 && evidence >= 0.8 * best.evidence;
    return isAsGood && !hasSize(board, best.board) ? ['size'] : [];
  });
}

/** Tries the size on the lattice that was found, then on its frame, then on the whole picture. */
function withSize(
  raster: Raster,
  best: Candidate | undefined,
  size: BoardSize,
  count?: number,
): FoundBoard | undefined {
  if (best && hasSize(best.board, size))
    return { ...best.board, doubts: best.board.doubts.filter((doubt) => doubt !== 'size' && doubt !== 'cutOff') };
  const inherited = best?.board.doubts.filter((doubt) => doubt === 'severalBoards') ?? [];
  const block = best?.extent.resized(size);
  if (best && block) return withDoubts(readBoard(raster, best.survey.layoutOf(block), count), inherited);
  // Cells that plainly have another size cannot be read by this one.
  if (best && best.evidence >= AMPLE_EVIDENCE) return withDoubts(best.board, ['size']);
  const whole = { left: 0, top: 0, right: raster.width, bottom: raster.height };
  const divided = (frame: Box): FoundBoard => readGivenBoard(raster, { ...size, frame, filled: USUALLY_FILLED }, count);
  const isExact = ({ purity, unclearCells }: FoundBoard): boolean => purity > 0.9 && unclearCells.length === 0;
  return (best ? [best.board.frame, whole] : [whole]).map(divided).find(isExact);
}

function hasSize(board: BoardSize, { rows, columns }: BoardSize): boolean {
  return board.rows === rows && board.columns === columns;
}
