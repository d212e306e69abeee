// The board as it was read. A cell is selected by a click or the arrows, and a digit sets its colour.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FoundBoard } from '../../core/pictures/board';
import { t } from '../../words/language';
import type { Draft } from './draft';
import { ARROWS, clamp, Lines, placeOn, Surface } from './surface';

export function BoardView({ draft, board }: { draft: Draft; board: FoundBoard }): VNode {
  const { rows, columns, cells, colours } = board;
  const raster = useMemo(
    () => ({ width: columns, height: rows, rgb: Uint8Array.from(cells.flatMap((colour) => colours[colour])) }),
    [board],
  );

  function select(row: number, column: number): void {
    draft.selected.value = clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1);
  }

  function click(event: MouseEvent): void {
    const { x, y } = placeOn(event.currentTarget as Element, raster, event);
    select(Math.floor(y), Math.floor(x));
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, cell] = [ARROWS[event.key], draft.selected.value];
    // By its place, since a French keyboard has no digits without Shift.
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    if (step && cell !== undefined) select(Math.floor(cell / columns) + step.y, (cell % columns) + step.x);
    else if (step) select(0, 0);
    else if (digit) draft.paint(Number(digit) - 1);
    else return;
    event.preventDefault();
  }

  return (
    <Surface raster={raster}>
      <svg
        class="board"
        viewBox={`0 0 ${columns} ${rows}`}
        role="application"
        aria-label={t('pictures.board')}
        tabindex={0}
        onMouseDown={click}
        onKeyDown={press}
      >
        <Lines
          board={board}
          frame={{ left: 0, top: 0, right: columns, bottom: rows }}
          selected={draft.selected.value}
        />
      </svg>
    </Surface>
  );
}
