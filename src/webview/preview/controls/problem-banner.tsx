import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { Button, Icon } from '../../controls';
import type { ShownProblem } from '../messages';
import { send } from '../store/host';
import { problem } from '../store/told';

/** Why the file cannot be shown as it is. It lies over the details, so the last good picture stays whole and in place. */
export function ProblemBanner(): VNode | null {
  if (!problem.value) return null;
  return (
    <div class="notice" role="alert">
      <ProblemText {...problem.value} />
    </div>
  );
}

/** A problem's message, and links to what may settle it. */
export function ProblemText({ message, line, asks }: ShownProblem): VNode {
  return (
    <>
      <Icon name="warning" />
      <p>
        {message}{' '}
        {asks && (
          <Button class="link" onPress={() => send({ type: 'readAs' })}>
            {t('buttons.readAs')}
          </Button>
        )}{' '}
        {line !== undefined && (
          <Button class="link" onPress={() => send({ type: 'revealProblem' })}>
            {t('preview.goToLine', { line })}
          </Button>
        )}
      </p>
    </>
  );
}
