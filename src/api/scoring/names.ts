// Which puzzle a file answers, by their names alone. Each path leads from its own folder, with slashes.
import { isSolutionName, solutionName } from '../../core/formats/file-names';
import { caseless } from '../paths';

/** They say what a file is, and not which one: `input3.txt` and `output3.txt` are both `3`. */
const ROLE = /^(in|inputs?|out|outputs?|ans|answers?|sol|solutions?|solved|results?|moves|csv|tsv|txt)$/;
/** A size and a version stay whole, so that `12x12` is not puzzle 12, nor `v2` puzzle 2. */
const WORD = /\d+(?:x\d+)+|v\d+|\d+|[\p{L}\p{M}]+/gu;

export interface Match {
  /** The indices of the puzzles that fit best. There may be none, or several. */
  readonly puzzles: readonly number[];
  /** Whether the puzzle's name is only a part of the file's, as in `ann_1.txt`. */
  readonly isPartOfName: boolean;
  /** Whether the path's first folder is a part of the puzzle's name. */
  readonly needsFolder: boolean;
  /** The words of the path before the puzzle's name, and after it. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

interface Words {
  readonly all: readonly string[];
  /** Where the name begins among them. `3/output.txt` goes by the name of its folder. */
  readonly nameStart: number;
  /** The words of each folder above that name, the innermost first. */
  readonly folders: readonly Span[];
}

type Span = readonly [start: number, end: number];

/** Finds each answer's puzzle in a time that does not grow with the number of puzzles. */
export class PuzzleNames {
  /** By each ending of a puzzle's words that holds its whole name. */
  private readonly byName = new Map<string, number[]>();
  /** By each shorter ending, as `3` is of `grid3.csv`. */
  private readonly byEnding = new Map<string, number[]>();
  private readonly words: readonly Words[];

  constructor(private readonly paths: readonly string[]) {
    this.words = paths.map(wordsOf);
    for (const [puzzle, { all, nameStart }] of this.words.entries()) {
      for (let start = 0; start < Math.max(1, all.length); start++) {
        const [index, key] = [start <= nameStart ? this.byName : this.byEnding, String(all.slice(start))];
        if (!index.get(key)?.push(puzzle)) index.set(key, [puzzle]);
      }
    }
  }

  match(answer: string): Match {
    const { all, nameStart, folders } = wordsOf(answer);
    for (const [start, end] of [...runsIn(all, nameStart), ...folders]) {
      const key = String(all.slice(start, end));
      const isWholeName = start <= nameStart && end === all.length;
      const found = this.byName.get(key) ?? (isWholeName ? this.byEnding.get(key) : undefined);
      if (!found) continue;
      return {
        puzzles: this.closest(found, answer),
        isPartOfName: !isWholeName && end > nameStart,
        needsFolder: start < wordsOf(answer.slice(0, answer.indexOf('/') + 1)).all.length,
        before: all.slice(0, start),
        after: all.slice(end),
      };
    }
    return { puzzles: [], isPartOfName: false, needsFolder: false, before: [], after: [] };
  }

  /** Puzzles with the same words, such as `a.csv` and `a.txt`, are told apart by their spelling and their folders. */
  private closest(puzzles: readonly number[], answer: string): readonly number[] {
    const name = lastOf(answer);
    const tests: ((path: string, words: Words) => boolean)[] = [
      (path) => isNamedAfter(name, lastOf(path)),
      (path) => stemOf(name) === stemOf(lastOf(path)),
      (path) => isNamedAfter(caseless(name), caseless(lastOf(path))),
      (_, { all }) => String(all) === String(wordsOf(answer).all),
    ];
    return tests.reduce((left, test) => {
      const passed = left.length > 1 ? left.filter((each) => test(this.paths[each], this.words[each])) : left;
      return passed.length > 0 ? passed : left;
    }, puzzles);
  }
}

/** Whether a file's name says that it holds an answer. */
export function isAnswerName(name: string): boolean {
  return isSolutionName(name) || /^(out(put)?|answer)(?!\p{L})|\.(out|ans|sol)(\.\d+|\.txt)?$/iu.test(name);
}

function isNamedAfter(answer: string, puzzle: string): boolean {
  return [puzzle, solutionName(puzzle)].includes(answer) || stemOf(answer) === puzzle;
}

/** The stretches of words that could be a puzzle's, the longest first. */
function* runsIn(words: readonly string[], nameStart: number): Generator<Span> {
  if (words.length === 0) yield [0, 0];
  for (let length = words.length; length > 0; length--) {
    for (let end = words.length; end >= length && end > nameStart; end--) {
      // `grid2.out` answers another puzzle than `grid.csv`.
      if (!/^\d/.test(words[end] ?? '')) yield [end - length, end];
    }
  }
}

function wordsOf(path: string): Words {
  const names = caseless(stemOf(path))
    .split('/')
    .map((name) => (name.match(WORD) ?? []).filter((word) => !ROLE.test(word)))
    .filter((words) => words.length > 0);
  const all = names.flat().map((word) => word.replace(/(?<!\d)0+(?=\d)/g, ''));
  let end = all.length;
  const runs = names.reverse().map(({ length }): Span => [(end -= length), end + length]);
  return { all, nameStart: runs.at(0)?.[0] ?? 0, folders: runs.slice(1) };
}

/** The number in `case.in.3` is no extension. */
function stemOf(path: string): string {
  return path.replace(/\.\p{L}+$/u, '');
}

function lastOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
