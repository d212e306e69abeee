import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../words/language';
import { Button, Icon } from '../controls';
import type { ShownRow } from './messages';
import { lastFocused, send } from './store';

const ICONS: Record<ShownRow['state'], string> = {
  waiting: 'circle-large-outline',
  solving: 'loading',
  proven: 'pass-filled',
  unproven: 'pass',
  stopped: 'circle-slash',
  optimal: 'pass-filled',
  valid: 'pass',
  judging: 'loading',
  passed: 'pass-filled',
  missing: 'circle-slash',
  warning: 'warning',
  error: 'error',
};

interface Props {
  readonly run: number;
  readonly row: ShownRow;
  /** Those after the name. */
  readonly columns: readonly string[];
  readonly isTabStop: boolean;
}

/** One puzzle's or answer's row. A table may have thousands, so it is made again only when it changes. */
export function Row(props: Props): VNode {
  const { row, isTabStop } = props;
  return useMemo(
    () => (
      <tbody data-state={row.state} onFocusIn={() => (lastFocused.value = row.index)}>
        <Line {...props} />
        {row.remark !== undefined && <Remark {...props} />}
      </tbody>
    ),
    [row, isTabStop],
  );
}

export function focusRow(row: ShownRow, options?: FocusOptions): void {
  document.getElementById(idOf(row))?.focus(options);
}

function idOf({ index }: ShownRow): string {
  return `row-${index}`;
}

function Line({ run, row, columns, isTabStop }: Props): VNode {
  const { index, state, cells } = row;
  const stateName = t(`resultsPage.${state}`);
  const onClick = (): void => {
    focusRow(row);
    send({ type: 'open', run, row: index, keepsFocus: false });
  };
  // As in VS Code's lists, Space shows the file and stays here.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key !== ' ') return;
    event.preventDefault();
    send({ type: 'open', run, row: index, keepsFocus: true });
  };
  return (
    <tr class="line" onClick={onClick}>
      <th scope="row">
        <div>
          <span role="img" class="face" title={stateName} aria-label={stateName}>
            <Icon name={ICONS[state]} />
          </span>
          <Button id={idOf(row)} class="link" title={cells.name} tabIndex={isTabStop ? 0 : -1} onKeyUp={onKeyUp}>
            {cells.name}
          </Button>
        </div>
      </th>
      {columns.map((column) => (
        <td class={column} title={cells[column]}>
          {cells[column]}
        </td>
      ))}
    </tr>
  );
}

/** What is wrong, with buttons to put it right. */
function Remark({ run, row, columns, isTabStop }: Props): VNode {
  return (
    <tr class="remark">
      <td colSpan={columns.length + 1}>
        <div>
          <span>{row.remark}</span>
          <span class="remedies">
            {row.remedies.map(({ id, title }) => (
              <Button
                key={id}
                class="link"
                tabIndex={isTabStop ? 0 : -1}
                onPress={() => send({ type: 'press', run, row: row.index, id })}
              >
                {title}
              </Button>
            ))}
          </span>
        </div>
      </td>
    </tr>
  );
}
