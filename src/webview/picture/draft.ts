// The board that was read from one picture, with what the user has corrected.
import { batch, computed, signal } from '@preact/signals';
import { readGivenBoard, USUALLY_FILLED, withDoubts, type FoundBoard, type Layout } from '../../core/pictures/board';
import { findBoard, findBoardIn } from '../../core/pictures/find';
import { namesOf } from '../../core/pictures/names';
import { distance, type Box, type Raster } from '../../core/pictures/pixels';
import type { Rgb } from '../../core/puzzles/palette';
import type { Kept } from './kept';

const USUAL_SIZE = { rows: 14, columns: 14 };

export class Draft {
  /** As it was read. There is none until a board has been found or framed. */
  private readonly read = signal<FoundBoard>();
  /** The cells that the user has set. They hold colours, since indices change with the number of colours. */
  private readonly corrections = signal<ReadonlyMap<number, Rgb>>(new Map());
  private colourCount?: number;

  readonly selected = signal<number>();
  readonly board = computed(() => this.read.value && corrected(this.read.value, this.corrections.value));
  readonly names = computed(() => namesOf(this.read.value?.colours ?? []));

  /** With `work`, it goes on from where an earlier draft of the picture was. */
  constructor(
    readonly raster: Raster,
    work?: Kept['work'],
  ) {
    this.startFrom(work ? work.read : findBoard(raster));
    this.corrections.value = new Map(work?.corrections);
    this.selected.value = this.board.value?.unclearCells[0];
    this.colourCount = work?.colourCount;
  }

  get work(): Kept['work'] {
    return { read: this.read.value, corrections: [...this.corrections.value], colourCount: this.colourCount };
  }

  /** Looks for a board in the box. If there is none, the box is the frame. */
  lookIn(frame: Box): void {
    this.colourCount = undefined;
    const { rows, columns } = this.read.value ?? USUAL_SIZE;
    const found = findBoardIn(this.raster, frame);
    this.startFrom(found ?? readGivenBoard(this.raster, { rows, columns, frame, filled: USUALLY_FILLED }));
  }

  setFrame(frame: Box): void {
    this.read.value = this.readAgain({ frame });
  }

  /** Each cell is then another one, so the corrections go. */
  setSize(size: Partial<Pick<Layout, 'rows' | 'columns'>>): void {
    this.startFrom(this.readAgain(size));
  }

  /** That settles no doubt about where the board is. */
  setColourCount(count: number): void {
    this.colourCount = count;
    const left = this.read.value!.doubts.filter((doubt) => doubt !== 'colours' && doubt !== 'cells');
    this.read.value = withDoubts(this.readAgain({}), left);
  }

  /** Sets the selected cell. If that was unclear, the next unclear cell is selected. */
  paint(colour: number): void {
    const [cell, board] = [this.selected.value, this.board.value];
    if (cell === undefined || !board?.colours[colour]) return;
    this.corrections.value = new Map(this.corrections.value).set(cell, board.colours[colour]);
    if (board.unclearCells.includes(cell)) this.selected.value = this.board.value?.unclearCells[0] ?? cell;
  }

  private readAgain(change: Partial<Layout>): FoundBoard {
    return readGivenBoard(this.raster, { ...this.read.value!, ...change }, this.colourCount);
  }

  private startFrom(board: FoundBoard | undefined): void {
    batch(() => {
      this.read.value = board;
      this.corrections.value = new Map();
      this.selected.value = board?.unclearCells[0];
    });
  }
}

function corrected(board: FoundBoard, corrections: ReadonlyMap<number, Rgb>): FoundBoard {
  const cells = [...board.cells];
  for (const [cell, colour] of corrections) {
    const distances = board.colours.map((other) => distance(colour, other));
    cells[cell] = distances.indexOf(Math.min(...distances));
  }
  const unclearCells = board.unclearCells.filter((cell) => !corrections.has(cell));
  const doubts = board.doubts.filter((doubt) => doubt !== 'cells' || unclearCells.length > 0);
  return { ...board, cells, unclearCells, doubts };
}
