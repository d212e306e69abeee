// What the Solve and Keep Searching commands do: search, show progress, save, and say how it went.
import { isSolutionName } from '../../formats/solution-file';
import type { Limits } from '../../solver/protocol';
import type { PuzzleDocument } from '../documents/puzzle-document';
import { commandAction, type Notice } from '../notice';
import type { Services } from '../services';
import { configuredLimits } from '../settings';
import { Delivery } from './delivery';
import { goTo, locate } from './problem-notice';
import { describeSolving, showProgress } from './progress';
import { startSearches, type Search } from './search';
import { summarise, type Report } from './summary';

/** The searches whose result a command is already waiting to save. */
const awaited = new WeakSet<Search>();

export function solve(services: Services, documents: PuzzleDocument[]): Promise<Notice | undefined> {
  // A place chosen as a way round one obstacle does not become the rule.
  for (const document of documents) if (document.hasPlaceBeside) document.chosenSolutionUri = undefined;
  return solveWithin(services, documents, configuredLimits());
}

/** Takes twice as long as last time, since in the same time the search would mostly retrace its steps. */
export function keepSearching(services: Services, documents: PuzzleDocument[]): Promise<Notice | undefined> {
  const limits = configuredLimits();
  const seconds = documents.reduce((most, { lastSeconds }) => Math.max(most, 2 * lastSeconds), limits.seconds);
  return solveWithin(services, documents, { ...limits, seconds });
}

async function solveWithin(services: Services, chosen: PuzzleDocument[], limits: Limits): Promise<Notice | undefined> {
  const documents = chosen.filter(({ name }) => !isSolutionName(name));
  if (documents.length === 0) {
    return { severity: 'info', message: `${chosen[0].name} is a solution file. Solve the puzzle beside it instead.` };
  }
  const searches = startSearches(services, documents, limits).filter((search) => !awaited.has(search));
  if (searches.length === 0) return undefined;
  for (const search of searches) awaited.add(search);
  showProgress(searches, () => describeSolving(searches));
  const reports = await Promise.all(searches.map((search) => conclude(services, search)));
  if (reports.length > 1) return summarise(reports);
  return searches[0].isSuperseded ? undefined : reports[0];
}

async function conclude(services: Services, search: Search): Promise<Report> {
  const notice = await saveResult(services, search);
  const { log } = services;
  ({ info: log.info, warning: log.warn, error: log.error })[notice.severity].call(log, notice.message);
  return { ...notice, isSolved: search.finding !== undefined && !search.isOutdated };
}

async function saveResult(services: Services, search: Search): Promise<Notice> {
  const outcome = await search.outcome;
  const { document, finding } = search;
  const { name, uri } = document;
  if (search.isSuperseded) return { severity: 'info', message: `${name} changed, and is being solved again.` };
  if (outcome.is === 'skipped') return { severity: 'info', message: `Stopped before ${name} was solved.` };
  if (outcome.is === 'refused') {
    const problem = outcome.problems.find(({ severity }) => severity === 'error') ?? outcome.problems[0];
    return { severity: 'error', message: `Cannot solve ${locate(name, problem)}`, actions: goTo(uri, problem) };
  }

  const saved = finding && (await new Delivery(services, document, finding).save());
  if (outcome.is === 'failed' || !saved) {
    const reason = outcome.is === 'failed' ? outcome.reason : 'The solver reported no solution.';
    return {
      severity: saved ? 'warning' : 'error',
      message: `${reason} ${saved?.message ?? `${name} was not solved.`}`,
      actions: [
        ...(saved?.actions ?? [commandAction('Solve Again', 'solve', document)]),
        commandAction('Show Log', 'showLog'),
      ],
    };
  }

  services.log.info(`${uri.toString(true)}: ${outcome.description}, searched for ${outcome.seconds.toFixed(2)} s.`);
  for (const problem of outcome.problems) services.log.info(locate(name, problem));
  // A doubt about how the file was read is a doubt about the answer.
  const doubt = outcome.problems.find(({ severity }) => severity === 'warning');
  if (!doubt || saved.severity !== 'info') return saved;
  return { ...saved, severity: 'warning', message: `${saved.message} Check ${locate(name, doubt)}` };
}
