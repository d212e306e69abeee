// Reads anyone's answer to a grid.
import { message } from '../../message';
import type { Symbols } from '../colours/symbols';
import { refusal, type Problem } from '../problem';
import { firstOf, linesOf, rangeIn, type Line } from '../text/lines';
import { cellsOfRun, countsUp } from '../text/tokens';
import { notesOnSkipped, sift, type AnswerLine, type AnswerRule } from './remarks';
import { numberIn, vocabularyOf, type Colours, type Vocabulary } from './vocabulary';
import { labelsOf, MoveColumns, someMoves, type WrittenMoves } from './written-moves';

/** Moves that were never a text: each entry is one move. */
export type MoveList = readonly string[];

export interface Moves {
  readonly moves: WrittenMoves;
  /** Its first number stands alone, with no bracket or label to say that it is a move. */
  readonly mayBeCounted: boolean;
  /** On what else its text holds. */
  readonly notes: readonly Problem[];
}

interface Layout {
  /** A first line that surely counts the moves. */
  readonly count?: Line;
  /** A first line that names the columns with a number, as pandas does. */
  readonly header?: Line;
  /** `numbered`: each line has a move after its number. `run`: each character of one word is a move. */
  readonly is: 'words' | 'numbered' | 'run';
}

/** With no header above them, fewer numbered lines than this are rather a small grid. */
const TELLING_LINES = 4;

const LONE_NUMBER = /^(?:0|[1-9]\d{0,8})$/;
const MOVES_LABEL = /\b(moves|steps|solution|sequence|colou?rs|path|answer|result|output|best)\b/i;

/**
 * Reads nothing but moves: one a line, all on one line, or on one line below their count. Or says where the text is
 * none of these. With `symbols` the moves are names, and most must be among them or name a colour.
 */
export function readMoves(text: string, symbols?: Symbols): number[] | Problem {
  if (text.includes('\0')) return refusal(message('binarySolution', {}));
  const vocabulary = vocabularyOf({ labels: [], symbols });
  const top = firstOf(linesOf(text, undefined, /[^\s,]/), 2);
  const layout = { is: 'words', count: countIn(top, vocabulary) } as const;
  const moves = movesOn(linesOf(text), layout, vocabulary, new MoveColumns(mostMovesIn(text, vocabulary), 1));
  if ('message' in moves) return moves;
  const labels = labelsOf(moves);
  const strangers = symbols ? labels.filter((label) => !vocabulary.isMove(vocabulary.symbols![label])) : [];
  return strangers.length * 2 > labels.length ? refusal(message('gridSolutionLayout', {}), top[0]) : labels;
}

/**
 * Reads moves in any form, and skips the text around them. Without `withPlaces` only the first move has a place, which
 * saves most of the memory.
 */
export function readAnswer(text: string, colours: Colours, withPlaces = true): Moves | Problem {
  if (text.includes('\0')) return refusal(message('binarySolution', {}));
  const vocabulary = vocabularyOf(colours);
  const { lines, heading, notes } = sift(text, ruleOfMoves(vocabulary));
  const top = firstOf(lines(), TELLING_LINES + 1);
  const layout = numberedLayout(top, heading, vocabulary) ?? listLayout(top, vocabulary);
  const most = layout.is === 'run' ? top.at(-1)!.text.length : mostMovesIn(text, vocabulary);
  const moves = movesOn(lines(), layout, vocabulary, new MoveColumns(most, withPlaces ? most : 2));
  if ('message' in moves) return moves;
  const isBare = layout.is === 'words' && !layout.count && top.every(isOutsideList);
  return {
    moves: { symbols: vocabulary.symbols, ...moves },
    mayBeCounted: isBare && !colours.symbols,
    notes: notes.length === 0 && layout.is === 'numbered' ? notesOnSkipped([top[0]]) : notes,
  };
}

/** Each move has the place that it would have on a line of its own. */
export function readMoveList(list: MoveList, colours: Colours): Moves | Problem {
  const vocabulary = vocabularyOf(colours);
  const moves = new MoveColumns(list.length);
  for (const [at, word] of list.entries()) {
    const line = { number: at + 1, start: 0, text: word };
    const label = vocabulary.labelOfWord(word);
    if (label < 0) return refusal(vocabulary.whyNoMove(word), line);
    moves.add(label, line.number, 0, word.length);
  }
  return { moves: { ...someMoves(moves, 0), symbols: vocabulary.symbols }, mayBeCounted: false, notes: [] };
}

export function ruleOfMoves({ wordsIn, isMove, isRun }: Vocabulary): AnswerRule {
  const takes: AnswerRule['takes'] = (words, label) => {
    const run = words.length === 1 && isRun(words[0]) ? words[0] : '';
    switch (label?.is) {
      case undefined:
        return (run !== '' && !/^[A-Z][a-z]/.test(run)) || (words.length === 2 && areNumberAndMove(words, isMove));
      case 'step':
        return true;
      case 'case':
        return run !== '' || words.every(isMove);
      case 'words':
        if (!MOVES_LABEL.test(label.text)) return false;
        // One short number after `Moves:` is their count.
        if (words.length === 1 && numberIn(words[0]) >= 0) return run.length > 3;
        return run !== '' || (words.length > 0 && words.every(isMove));
    }
  };
  return { wordsIn, isMove, takes };
}

function areNumberAndMove([number, move]: readonly string[], isMove: Vocabulary['isMove']): boolean {
  return numberIn(number) >= 0 && isMove(move);
}

function isOutsideList({ text, isNumbered, isWrapped }: AnswerLine): boolean {
  return !isNumbered && !isWrapped && !/[[({]/.test(text);
}

function firstWords(line: Line, { wordsIn }: Vocabulary): string[] {
  return firstOf(wordsIn(line.text), 3).map(([word]) => word);
}

/** Two columns, of which the first counts. One such line is a list of two moves, unless a header of CSV is above it. */
function numberedLayout(top: AnswerLine[], heading: Line | undefined, vocabulary: Vocabulary): Layout | undefined {
  const header = top.length > 1 && String(firstWords(top[0], vocabulary)) === '0' ? top[0] : undefined;
  const rows = top.slice(header ? 1 : 0).map((line) => (isOutsideList(line) ? firstWords(line, vocabulary) : []));
  if (!rows.every(({ length }) => length === 2) || !countsUp(rows.map(([number]) => numberIn(number))))
    return undefined;
  const isHeaded = heading && (rows.length > 1 || /^[^,:]*,[^,: ]+$|^\s*\|/.test(heading.text));
  const isTelling = header || isHeaded || vocabulary.symbols || rows.length >= TELLING_LINES;
  return isTelling ? { is: 'numbered', header } : undefined;
}

function listLayout(top: readonly AnswerLine[], vocabulary: Vocabulary): Layout {
  const [word, more] = top.length === 1 || top.length === 2 ? firstWords(top.at(-1)!, vocabulary) : [];
  if (word && !more && vocabulary.isRun(word)) {
    if (top.length === 1) return { is: 'run' };
    const { length } = cellsOfRun(word);
    if ((length > 2 || vocabulary.symbols) && Number(top[0].text) === length) return { is: 'run', count: top[0] };
  }
  return { is: 'words', count: countIn(top, vocabulary) };
}

/** A number alone is a count above a line of several moves, and above any names. */
function countIn([first, second]: readonly Line[], vocabulary: Vocabulary): Line | undefined {
  if (!second) return undefined;
  const [number, more] = firstWords(first, vocabulary);
  if (number === undefined || more || numberIn(number) < 0) return undefined;
  const below = firstWords(second, vocabulary);
  return (vocabulary.symbols ? below.some(vocabulary.isMove) : below.length > 1) ? first : undefined;
}

function movesOn(
  lines: Iterable<AnswerLine>,
  { is, count, header }: Layout,
  vocabulary: Vocabulary,
  moves: MoveColumns,
): WrittenMoves | Problem {
  const add = { words: addWords, numbered: numberedAdder(), run: addRun }[is];
  // A line of several moves holds them all. This is what tells a solution from a grid.
  let hasList = false;
  for (const line of lines) {
    if (line.number === (count ?? header)?.number) continue;
    const above = moves.count;
    const problem = add(line, vocabulary, moves);
    if (problem) return problem;
    const found = moves.count - above;
    if (found === 0 || line.isWrapped) continue;
    if (hasList || (found > 1 && above > 0)) return refusal(message('gridSolutionLayout', {}), line);
    hasList = found > 1;
  }
  const promised = count ? numberIn(firstWords(count, vocabulary)[0]) : moves.count;
  if (promised !== moves.count) return refusal(message('wrongMoveCount', { promised, found: moves.count }), count);
  return someMoves(moves, 0, moves.count);
}

/** Adds the moves on a line, or says why it cannot. */
type Add = (line: Line, vocabulary: Vocabulary, moves: MoveColumns) => Problem | undefined;

const addWords: Add = (line, vocabulary, moves) => {
  if (!vocabulary.symbols && LONE_NUMBER.test(line.text))
    return void moves.add(Number(line.text), line.number, 0, line.text.length);
  for (const word of vocabulary.wordsIn(line.text)) {
    const problem = addWord(word, line, vocabulary, moves);
    if (problem) return problem;
  }
  return undefined;
};

const addRun: Add = (line, vocabulary, moves) => {
  const [{ 0: word, index }] = vocabulary.wordsIn(line.text);
  let end = index;
  for (const character of cellsOfRun(word)) {
    const [start, label] = [end, vocabulary.labelInRun(character)];
    end += character.length;
    if (label < 0) return refusal(vocabulary.whyNoMove(character), rangeIn(line, start, end));
    moves.add(label, line.number, start, end);
  }
  return undefined;
};

function numberedAdder(): Add {
  let expected: number | undefined;
  return (line, vocabulary, moves) => {
    const [number, move, more] = firstOf(vocabulary.wordsIn(line.text), 3);
    expected = expected === undefined ? numberIn(number[0]) : expected + 1;
    if (!move || more || numberIn(number[0]) !== expected)
      return refusal(message('notANumberedMove', { expected }), line);
    return addWord(move, line, vocabulary, moves);
  };
}

function addWord(
  { 0: word, index }: RegExpExecArray,
  line: Line,
  vocabulary: Vocabulary,
  moves: MoveColumns,
): Problem | undefined {
  const [label, end] = [vocabulary.labelOfWord(word), index + word.length];
  if (label < 0) return refusal(vocabulary.whyNoMove(word), rangeIn(line, index, end));
  return void moves.add(label, line.number, index, end);
}

/** Every number has a run of digits, and every name a separator after it. */
function mostMovesIn(text: string, { symbols }: Vocabulary): number {
  if (symbols || /[０-９]/.test(text)) return (text.length + 1) >> 1;
  let count = 0;
  for (let at = 0, wasDigit = false; at < text.length; at++) {
    const isDigit = text[at] >= '0' && text[at] <= '9';
    if (isDigit && !wasDigit) count++;
    wasDigit = isDigit;
  }
  return count;
}
