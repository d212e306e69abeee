import type { Message } from '../core/message';
import type { Place } from '../core/puzzles/place';
import { t } from './language';
import { say } from './say';

/** A cell's hover, as Markdown. */
export function describeCell({ row, column }: Place, facts: readonly Message[]): string {
  return [`**${t('common.cellTitle', { row, column })}**`, ...facts.map(say)].join('  \n');
}
