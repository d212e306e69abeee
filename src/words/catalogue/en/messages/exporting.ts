import type { ExportMessages } from '../../../../core/puzzles/export-messages';

export const exporting: Record<keyof ExportMessages, string> = {
  boardTooLargeForMarkdown:
    'A {rows}×{columns} board is too large for Markdown, which takes up to {side} rows and {side} columns. ' +
    'The preview and “floodthaw trace --json” take larger ones.',
  traceTooLong:
    'A {rows}×{columns} board with {kind, select, lake {{steps, plural, one {# day} other {# days}}} ' +
    'other {at least {steps, plural, one {# move} other {# moves}}}} is too large for {form, select, ' +
    'json {a trace, which takes up to {most, number} at that size. The preview takes larger ones.} ' +
    'other {Markdown, which takes up to {most, number} at that size. The preview and “floodthaw trace --json” take larger ones.}}',
  boardTooLargeForSheet:
    'A {rows}×{columns} {kind, select, lake {lake} other {grid}} is too large to be read in print. ' +
    'A sheet takes up to {side} rows and {side} columns.',
  tooManyForSheet: 'That is too many puzzles for one sheet, which takes up to {most}.',
};
