// The replays and the searches behind the command's table of scores.
import { searchAll, type Task } from '../../api/engine/searches';
import { MISSING, type Loaded } from '../../api/loaded';
import { Comparer, STAGES } from '../../api/scoring/comparer';
import { answersTo, type Pairing } from '../../api/scoring/pairing';
import { brokenFile, replayFile, type ReplayedFile } from '../../api/scoring/replay-file';
import type { Replayed } from '../../api/scoring/scores';
import { sourceOnThisThread } from '../../api/source';
import { refusal } from '../../core/formats/problem';
import { message } from '../../core/message';
import { loadFileSync } from '../../host/files';
import { say } from '../../words/say';
import { puzzleName } from '../../words/table';
import type { CheckOptions } from './checker';
import { loadSaved } from '../files/saved';
import { searchSettingsOf, type SearchOptions } from '../options';
import { Progress } from '../printing/progress';
import type { Terminal } from '../printing/terminal';

export async function replay(pairing: Pairing<string>, { start, format }: SearchOptions): Promise<Replayed<string>> {
  const files: ReplayedFile[] = [];
  for (const [at, puzzle] of pairing.puzzles.entries()) {
    const loaded = loadFileSync(puzzle);
    const answers = answersTo(pairing, at);
    const source = 'problem' in loaded ? loaded : sourceOnThisThread({ content: loaded.content, start, format });
    if ('problem' in source) files.push(brokenFile([source.problem], answers));
    else files.push(await replayFile(source, answers, loadAnswer, loadSaved(puzzle)));
  }
  return { pairing, files };
}

/** Node lists a name that is not UTF-8, as from an old archive, but cannot open it. That answer is not missing. */
function loadAnswer(file: string): Loaded {
  const loaded = loadFileSync(file);
  if (loaded !== MISSING || !file.includes('\ufffd')) return loaded;
  return { problem: refusal(message('nameNotUtf8', {})), isMissing: false };
}

/** A search that is stopped or breaks down leaves its rows with what was known. */
export async function compare(
  { pairing, files }: Replayed<string>,
  options: CheckOptions,
  terminal: Terminal,
  stop: AbortSignal,
): Promise<Comparer> {
  const comparer = new Comparer(options.json ? 'allLosses' : 'firstLoss');
  const names = new Map(
    files.flatMap(({ puzzles }, at) => puzzles.map((of) => [of, puzzleName(pairing.puzzles[at], of.index)])),
  );
  for (const stage of STAGES) {
    const tasks = comparer.searches(stage, [...names.keys()]);
    const progress = new Progress(terminal, tasks.length);
    const shown = tasks.map((task): Task => {
      const name = names.get(task.of) ?? '';
      return {
        request: task.request,
        improved(solution) {
          task.improved(solution);
          progress.improved(name, solution);
        },
        finished(outcome) {
          if (outcome.is === 'failed') terminal.tell(`${name}: warning: ${say(outcome.reason)}`);
          task.finished(outcome);
          progress.finished(name);
        },
      };
    });
    await searchAll(shown, searchSettingsOf(options, stop));
    progress.end();
  }
  return comparer;
}
