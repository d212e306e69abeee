import type { VNode } from 'preact';
import type { FoundBoard } from '../../core/pictures/board';
import { MOST_CELLS_A_SIDE, MOST_COLOURS } from '../../core/pictures/limits';
import { css } from '../../core/puzzles/palette';
import { t } from '../../words/language';
import type { Draft } from './draft';

interface Props {
  readonly draft: Draft;
  readonly board: FoundBoard;
}

export function Counts({ draft, board }: Props): VNode {
  return (
    <div class="counts">
      <Count label={t('pictures.rows')} value={board.rows} onSet={(rows) => draft.setSize({ rows })} />
      <Count label={t('pictures.columns')} value={board.columns} onSet={(columns) => draft.setSize({ columns })} />
      <Count
        label={t('pictures.colours')}
        value={board.colours.length}
        most={MOST_COLOURS}
        onSet={(count) => draft.setColourCount(count)}
      />
    </div>
  );
}

interface CountProps {
  readonly label: string;
  readonly value: number;
  readonly most?: number;
  onSet(this: void, count: number): void;
}

function Count({ label, value, most = MOST_CELLS_A_SIDE, onSet }: CountProps): VNode {
  const change = (input: HTMLInputElement): void => {
    const [count, isValid] = [input.valueAsNumber, input.checkValidity()];
    // The field always shows what the board has, which may not be what was typed.
    input.valueAsNumber = value;
    if (isValid) onSet(count);
  };
  return (
    <label>
      {label}
      <input
        type="number"
        required
        min={2}
        max={most}
        value={value}
        onChange={(event) => change(event.currentTarget)}
      />
    </label>
  );
}

/** A button for each colour, which gives it to the selected cell. */
export function Colours({ draft, board }: Props): VNode {
  const cell = draft.selected.value;
  const names = draft.names.value;
  const describe = (at: number): string =>
    t('pictures.selectedCell', {
      row: Math.floor(at / board.columns) + 1,
      column: (at % board.columns) + 1,
      colour: names[board.cells[at]],
    });
  return (
    <>
      <div class="colours">
        {board.colours.map((colour, at) => (
          <button
            key={at}
            disabled={cell === undefined}
            aria-pressed={cell !== undefined && board.cells[cell] === at}
            title={at < 9 ? t('pictures.colourKey', { key: at + 1 }) : undefined}
            onClick={() => draft.paint(at)}
          >
            <span class="swatch" style={{ background: css(colour) }} />
            {names[at]}
          </button>
        ))}
      </div>
      <span aria-live="polite">{cell === undefined ? t('pictures.howToCorrect') : describe(cell)}</span>
    </>
  );
}
