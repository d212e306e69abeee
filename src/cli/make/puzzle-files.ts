// For the commands that show a puzzle with its solution: from a file to its puzzles, and from each to the best solution.
import type { Content } from '../../api/decode';
import { Searches } from '../../api/engine/searches';
import { openPuzzle, type OpenedCollection, type PuzzleInput } from '../../api/read';
import { savedAnswersIn } from '../../api/saved-answers';
import type { Puzzle } from '../../core/puzzles/puzzle';
import type { Solution } from '../../core/puzzles/solution';
import { puzzleName } from '../../words/table';
import { loadSaved } from '../files/saved';
import { searchSettingsOf, type SearchOptions } from '../options';
import { Progress } from '../printing/progress';
import { withoutRepeatedNotes } from '../printing/repeated-notes';
import { tellRemarks } from '../printing/report';
import { resultOf } from '../printing/result';
import { load } from '../files/standard-input';
import type { Terminal } from '../printing/terminal';

/** A file's one puzzle, or one of its collection. */
export interface FilePuzzle {
  readonly file: string;
  /** From 1, in a collection. */
  readonly index?: number;
  readonly puzzle: Puzzle;
  readonly input: PuzzleInput;
  /** What its solution file holds for it. */
  readonly saved?: Content;
}

export interface PuzzleFile {
  readonly count: number;
  readonly collection?: OpenedCollection;
  /** Counts from 0. Nothing if that puzzle is broken, which has then been told. */
  puzzleAt(at: number): FilePuzzle | undefined;
}

/** Tells the problems from reading it. Nothing if it holds no puzzle. */
export async function openPuzzleFile(
  terminal: Terminal,
  file: string,
  { start, format }: SearchOptions,
): Promise<PuzzleFile | undefined> {
  const source = await load(file);
  if ('problem' in source) return void tellRemarks(terminal, { file, remarks: [source.problem] });
  const input = { content: source.content, start, format };
  const { puzzle, collection, problems } = openPuzzle(input);
  tellRemarks(terminal, { file, remarks: problems });
  const savedAt = savedAnswersIn(loadSaved(file), collection);
  if (!collection) return puzzle && { count: 1, puzzleAt: () => ({ file, puzzle, input, saved: savedAt(0) }) };

  const { count } = collection;
  const isNews = withoutRepeatedNotes();
  const puzzleAt = (at: number): FilePuzzle | undefined => {
    const [part, address] = [collection.part(at), { file, index: at + 1 }];
    const opened = openPuzzle(part);
    tellRemarks(terminal, { ...address, remarks: opened.problems.filter(isNews) });
    return opened.puzzle && { ...address, puzzle: opened.puzzle, input: part, saved: savedAt(at) };
  };
  return { count, collection, puzzleAt };
}

/** Each search starts from the saved solution, and writes nothing. Where one breaks down, that is told. */
export async function bestSolutions(
  terminal: Terminal,
  puzzles: readonly FilePuzzle[],
  options: SearchOptions,
): Promise<(Solution | undefined)[]> {
  const searches = new Searches(searchSettingsOf(options, new AbortController().signal));
  const progress = new Progress(terminal, puzzles.length);
  const solutions = puzzles.map(async ({ file, index, input, saved }) => {
    const name = puzzleName(file, index);
    const outcome = await searches.solve({ puzzle: input, saved }, (best) => progress.improved(name, best));
    progress.finished(name);
    if (outcome.is === 'solved') return outcome.solution;
    return void tellRemarks(terminal, { ...resultOf(file, outcome), index });
  });
  await searches.close();
  progress.end();
  return Promise.all(solutions);
}
