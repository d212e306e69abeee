import type { VNode } from 'preact';
import { t } from '../../words/language';
import { Button } from '../controls';
import { latest, send, tableKey } from './store';
import { Table } from './table';

/** The results of a folder run, or the scores of answers: its title, progress, buttons and table. */
export function Page(): VNode | null {
  if (!latest.value) return null;
  const { run, title, summary, progress, actions, columns, totals, footnote } = latest.value;
  const isRunning = progress !== undefined;
  return (
    <>
      <header>
        <div class="heading">
          <h1>{title}</h1>
          {/* A screen reader is told the outcome, and not every count on the way. */}
          <p role="status" aria-busy={isRunning}>
            {summary}
          </p>
        </div>
        <div class="actions">
          {actions.map(({ id, title }) => (
            <Button key={id} class="action" onPress={() => send({ type: 'press', run, id })}>
              {title}
            </Button>
          ))}
        </div>
        {isRunning && <progress value={progress} aria-label={t('resultsPage.progress')} />}
      </header>
      <main key={tableKey.value}>
        <Table run={run} columns={columns} totals={totals} />
        <p class="footnote">{footnote}</p>
      </main>
    </>
  );
}
