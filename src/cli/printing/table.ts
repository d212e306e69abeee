import { NO_TOTALS, totalsWith } from '../../api/table';
import type { Description } from '../../core/puzzles/puzzle';
import { paddingOf, widthInColumns } from '../../core/text-width';
import { t } from '../../words/language';
import { inSeconds } from '../../words/numbers';
import { describePuzzle } from '../../words/solutions';
import { cellsOf, headings, puzzleName, totalCells, type Cells, type Column } from '../../words/table';
import { visible } from '../../words/text';
import { inOneLine, tellRemarks, type Report } from './report';
import { errorOf, NOT_REACHED, type Remarks, type Result } from './result';
import type { Terminal } from './terminal';

/** Beyond this many, remarks are told in the middle of the table, and not kept for its end. */
const MOST_REMARKS_HELD = 1000;
/** A longer name pushes its own row out of line, and not every row off the screen. */
export const LONGEST_NAME = 60;

/** Prints the results of several puzzles as a table, a row at a time. */
export class Table implements Report {
  private readonly widths = roomForFigures();
  private readonly unitWidth = Math.max(
    ...[t('common.moves', { count: 2 }), t('common.days', { count: 2 })].map(widthOfUnit),
  );
  private nameWidth = widthInColumns(headings().name);
  private isHeaded = false;
  private totals = NO_TOTALS;
  private lastSize = { key: '', text: '' };
  private readonly held: Remarks[] = [];

  constructor(
    private readonly terminal: Terminal,
    names: readonly string[],
  ) {
    this.makeRoom(names);
  }

  /** If the column has to grow, the headings are printed again above the next row. */
  makeRoom(names: readonly string[]): void {
    const width = names.reduce((most, name) => Math.max(most, Math.min(widthOf(name), LONGEST_NAME)), this.nameWidth);
    if (width === this.nameWidth) return;
    if (this.isHeaded) this.terminal.print('');
    [this.nameWidth, this.isHeaded] = [width, false];
  }

  /** A solution that is in no file is printed below its row, so that it is not lost. */
  add(result: Result): void {
    const { file, index, description, solution, seconds, saved } = result;
    this.totals = totalsWith(this.totals, result);
    this.tell(result);
    // One remark on the collection stands for all of these.
    if (result.sharedError === NOT_REACHED) return;
    this.head();
    const cells = { ...cellsOf(puzzleName(file, index), { solution, seconds }), size: this.sizeOf(description) };
    if (!solution) return this.print({ ...cells, result: t('table.notSolved') });
    this.print({ ...cells, result: this.aligned(cells.result) }, noteOn(result));
    if (!saved) this.terminal.print(`  ${inOneLine(solution)}`);
  }

  /** The problems come last, where they neither break the table nor scroll out of sight. */
  tell({ file, index, remarks }: Remarks): void {
    if (remarks.length > 0) this.held.push({ file, index, remarks });
    if (this.held.length > MOST_REMARKS_HELD) this.tellHeld();
  }

  end(): void {
    const cells = totalCells(this.totals);
    this.head();
    this.rule();
    this.print({ ...cells, result: this.aligned(cells.result) });
    this.tellHeld();
  }

  private tellHeld(): void {
    for (const remarks of this.held.splice(0)) tellRemarks(this.terminal, remarks);
  }

  private head(): void {
    if (this.isHeaded) return;
    this.isHeaded = true;
    this.print(headings());
    this.rule();
  }

  private rule(): void {
    const widths = [this.nameWidth, ...Object.values(this.widths)];
    this.terminal.print(widths.map((width) => '─'.repeat(width)).join('  '));
  }

  private print({ name, size, result, proof, time }: Cells, note = ''): void {
    const { widths } = this;
    const [sizeRoom, resultRoom] = [widths.size - widthInColumns(size), widths.result - widthInColumns(result)];
    // The total of a large collection is wider than its columns, and takes the room from its short name.
    const nameRoom = this.nameWidth - widthOf(name) + Math.min(0, sizeRoom) + Math.min(0, resultRoom);
    const cells = [
      name + spaces(nameRoom),
      size + spaces(sizeRoom),
      spaces(resultRoom) + result,
      proof + paddingOf(proof, widths.proof),
      paddingOf(time, widths.time) + time,
      note,
    ];
    this.terminal.print(cells.join('  ').trimEnd());
  }

  /** Wording it is slow, and a collection's puzzles are mostly alike. */
  private sizeOf(description: Description | undefined): string {
    if (!description) return '';
    const key = JSON.stringify(description);
    if (key !== this.lastSize.key) this.lastSize = { key, text: describePuzzle(description) };
    return this.lastSize.text;
  }

  /** Padding the unit lines up the digits of "1 move", "12 moves" and "2 days". */
  private aligned(cost: string): string {
    return cost + spaces(this.unitWidth - widthOfUnit(cost));
  }
}

/** Rows are printed as they come, so each column leaves room for a large grid. */
function roomForFigures(): Record<Exclude<Column, 'name'>, number> {
  return {
    size: widthInColumns(t('common.grid', { size: '1000×1000', colours: 12 })),
    result: Math.max(...[t('common.moves', { count: 10_000 }), t('table.notSolved')].map(widthInColumns)),
    proof: widthInColumns(t('table.atLeast', { least: 1000 })),
    time: widthInColumns(inSeconds(100)),
  };
}

/** What follows a solved puzzle's row. */
function noteOn(result: Result): string {
  const warning = result.problems?.find(({ severity }) => severity === 'warning');
  const line = warning?.range?.start.line;
  const notes = [
    warning && (line === undefined ? t('printing.warning') : t('printing.warningOnLine', { line })),
    result.isCarriedOver && t('printing.doneEarlier'),
    !result.saved && errorOf(result) && t('table.notSaved'),
  ];
  return notes.filter(Boolean).join(', ');
}

/** Of all that follows the number. */
function widthOfUnit(cost: string): number {
  return widthInColumns(cost.replace(/.*\d/, ''));
}

function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

export function widthOf(name: string): number {
  return widthInColumns(visible(name));
}
