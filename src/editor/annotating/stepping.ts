// What the commands that step through a puzzle's text do.
import type { PuzzleDocument } from '../documents/puzzle-document';
import { commandAction, type Notice } from '../notice';
import type { Services } from '../services';
import { annotationsAreOn } from '../settings';
import type { ShownPuzzle } from './shown-puzzle';

type Act = (services: Services, documents: PuzzleDocument[]) => Promise<Notice | undefined>;

export const nextStep = withSteps((puzzle) => puzzle.goTo(puzzle.moment.step + 1));
export const previousStep = withSteps((puzzle) => puzzle.goTo(puzzle.moment.step - 1));
export const firstStep = withSteps((puzzle) => puzzle.goTo(0));
export const lastStep = withSteps((puzzle) => puzzle.goTo(Infinity));
export const toggleTimeline = withSteps((puzzle) => puzzle.toggleTimeline());

/** Acts on a puzzle that has steps, or says why it has none. */
function withSteps(act: (puzzle: ShownPuzzle) => void): Act {
  return async ({ annotations }, [document]) => {
    if (!annotationsAreOn()) return info('Annotations are off.', commandAction('Turn On', 'toggleAnnotations'));
    const puzzle = annotations.at(document.uri);
    if (!puzzle) return info('Open the text of a grid or a lake first.');
    await puzzle.settle();
    const { story, live } = puzzle;
    if (story?.lastStep) return void act(puzzle);
    if (live.error) return info(`${document.name} cannot be read: ${live.error.message}`);
    if (live.solution) return info(`${document.name} has no steps: nothing in it changes.`);
    return info(`${document.name} has no steps until it is solved.`, commandAction('Solve', 'solve', document));
  };
}

function info(message: string, ...actions: NonNullable<Notice['actions']>): Notice {
  return { severity: 'info', message, actions };
}
