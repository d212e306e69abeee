// A text is outlined (text/outline.ts), its format is decided (decide.ts), and that format alone reads it (formats.ts).
// No position is kept for each cell: a range is worked out from its line on demand.
import { message } from '../message';
import { looksOf } from './colours/legend';
import { decide } from './decide';
import { FORMATS } from './formats';
import { MOST_PROBLEMS, MOST_SLIPS } from './limits';
import type { DoubtKind } from './messages';
import { firstError, refusal, type Fix, type Problem } from './problem';
import type { Format } from './format-names';
import { refused, type Reading, type ReadOptions } from './reading';
import { isContent } from './text/line-kinds';
import { isUndecodable, rangeIn } from './text/lines';
import { namesIn } from './text/named-rows';
import { outlineOf, type Outline } from './text/outline';
import { quote, wordsOn } from './text/tokens';

const URGENCY = { error: 0, warning: 1, note: 2 };

/**
 * Reads decoded text, which has no byte order mark. The problems come with errors first, then warnings, then notes,
 * each from the top of the file down.
 */
export function readPuzzle(text: string, { format, separator, firstLine }: ReadOptions = {}): Reading {
  if (text.includes('\0')) return refused(message('binaryPuzzle', {}));
  const outline = outlineOf(text, firstLine, separator);
  const reading = withLooks(format ? readAsTold(outline, format) : readAsDecided(outline), outline);
  return reading.problems.length < 2 ? reading : { ...reading, problems: mostUrgent(reading.problems) };
}

function withLooks(reading: Reading, { legend }: Outline): Reading {
  const { grid } = reading;
  return legend && grid?.symbols ? { ...reading, grid: { ...grid, looks: looksOf(grid.symbols, legend) } } : reading;
}

function readAsDecided(outline: Outline): Reading {
  if (outline.sample.length === 0) return notAPuzzle(outline);
  const { readings, doubt } = decide(outline);
  if (doubt) return ambiguous(doubt, readings, { range: rangeIn(outline.sample[0]) });
  const [format] = readings;
  // These two were decided by reading the text as a table, which is not done twice.
  const reading = FORMATS[format === 'grid' || format === 'digits' ? 'table' : format].read(outline, format);
  const doubtful = reading.problems.find(({ message }) =>
    ['skippedPossibleRow', 'readPossibleText'].includes(message.code),
  );
  return doubtful && !firstError(reading.problems)
    ? ambiguous('rowOrText', readings, doubtful)
    : { format, ...reading };
}

/** With a format to go by, lines need not look like a puzzle: the first that holds anything begins it. */
function readAsTold(outline: Outline, format: Format): Reading {
  const titles = outline.above.filter(isContent);
  const board = format === 'lines' ? titles.find((line) => wordsOn(line).length === 1) : undefined;
  const first = board ?? outline.sample.at(0) ?? titles.at(0);
  if (!first) return notAPuzzle(outline);
  const above = outline.above.filter(({ start }) => start < first.start);
  const sample = titles.filter(({ start }) => start >= first.start).concat(outline.sample);
  const names = outline.sample.length > 0 ? outline.names : namesIn(sample);
  return { format, ...FORMATS[format].read({ ...outline, above, sample, names }, format) };
}

function ambiguous(about: DoubtKind, readings: readonly Format[], { range, fix }: Partial<Problem>): Reading {
  return { readings, problems: [refusal(message('ambiguous', { about, readings }), range, fix)] };
}

function notAPuzzle({ above }: Outline): Reading {
  const first = above.find(isContent) ?? above.at(0);
  if (!first) return refused(message('emptyFile', {}));
  return refused(
    isUndecodable(first.text) ? message('undecodable', {}) : message('notAPuzzle', { text: quote(first) }),
    first,
  );
}

function mostUrgent(problems: readonly Problem[]): Problem[] {
  const lineOf = ({ range }: Problem): number => range?.start.line ?? 0;
  const shown = problems
    .toSorted((a, b) => URGENCY[a.severity] - URGENCY[b.severity] || lineOf(a) - lineOf(b))
    .slice(0, MOST_PROBLEMS);
  // A reader that gave up has not seen every slip.
  if (problems.length >= MOST_SLIPS) return shown;
  const fixes = [...new Set(problems.flatMap(({ fix }) => fix ?? []))];
  const kinds = new Map<string, Fix | undefined>();
  for (const code of new Set(fixes.map(({ title }) => title.code))) {
    const edits = fixes.filter(({ title }) => title.code === code).flatMap((fix) => fix.edits);
    if (edits.length > 1) kinds.set(code, { title: message('fixAll', { count: edits.length }), edits });
  }
  return shown.map((problem) => {
    const all = problem.fix && kinds.get(problem.fix.title.code);
    return all ? { ...problem, fix: { ...problem.fix!, all } } : problem;
  });
}
