// Advice on the options with which a puzzle is read.
import type { Format } from '../core/formats/format-names';
import { NAMED_STARTS } from '../core/formats/start';
import { t } from './language';
import { anyOf } from './numbers';

/** Advice names what its reader can change: a user has settings and a command line, and a library's caller has options. */
export type Reader = 'user' | 'library';

/** The ways to name a start cell. */
export function describeStartForms(): string {
  return t('details.startForms', { names: NAMED_STARTS.join(', ') });
}

/** "Use --format lines (A square board on each line) or --format digits (One grid, …)." */
export function adviseFormats(reader: Reader, formats: readonly Format[]): string {
  const choices = formats.map((format) => {
    const option = reader === 'library' ? `format: '${format}'` : `--format ${format}`;
    return t('details.formatChoice', { option, title: t(`formats.${format}`) });
  });
  return t('details.chooseFormat', { choices: anyOf(choices), count: choices.length });
}
