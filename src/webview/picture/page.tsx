import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { FoundBoard } from '../../core/pictures/board';
import { csvOf } from '../../core/pictures/names';
import { t } from '../../words/language';
import { BoardView } from './board-view';
import { Colours, Counts } from './controls';
import type { Draft } from './draft';
import type { FromPicture } from './messages';
import { PictureView } from './picture-view';

export type Content =
  | { readonly is: 'empty' | 'reading' }
  | { readonly is: 'refused'; readonly reason: string }
  | { readonly is: 'read'; readonly draft: Draft };

const DOUBTS = {
  severalBoards: 'pictures.doubtOfBoard',
  cutOff: 'pictures.doubtOfEdge',
  size: 'pictures.doubtOfSize',
  colours: 'pictures.doubtOfColours',
  cells: 'pictures.doubtOfCells',
} as const;

type Post = (message: FromPicture) => void;

export function Page({ content, post }: { content: ReadonlySignal<Content>; post: Post }): VNode {
  const shown = content.value;
  if (shown.is === 'read') return <Correcting draft={shown.draft} post={post} />;
  return (
    <main class="invitation">
      <h1>{t(shown.is === 'reading' ? 'pictures.reading' : 'pictures.invitation')}</h1>
      {shown.is === 'refused' && (
        <p class="doubt" role="alert">
          {shown.reason}
        </p>
      )}
      {shown.is !== 'reading' && (
        <>
          <p>{t('pictures.howToDrop')}</p>
          <button class="primary" onClick={() => post({ type: 'choose' })}>
            {t('pictures.choose')}
          </button>
        </>
      )}
    </main>
  );
}

function Correcting({ draft, post }: { draft: Draft; post: Post }): VNode {
  const board = draft.board.value;
  const solve = ({ rows, columns, colours }: FoundBoard): void =>
    post({ type: 'solve', csv: csvOf(board!), rows, columns, colours: colours.length });
  return (
    <main class="correcting">
      <header>
        {board && <Counts draft={draft} board={board} />}
        <button class="secondary" onClick={() => post({ type: 'choose' })}>
          {t('pictures.chooseAnother')}
        </button>
        {board && (
          <button class="primary" title={t('pictures.solveTip')} onClick={() => solve(board)}>
            {t('buttons.solve')}
          </button>
        )}
      </header>
      <div role="status">
        {!board && <p class="doubt">{t('pictures.noBoard')}</p>}
        {board?.doubts.length === 0 && <p>{t('pictures.compare')}</p>}
        {board?.doubts.map((doubt) => (
          <p key={doubt} class="doubt">
            {t(DOUBTS[doubt], { count: board.unclearCells.length })}
          </p>
        ))}
      </div>
      <div class="figures">
        <figure>
          <PictureView draft={draft} />
          <figcaption>{t('pictures.howToFrame')}</figcaption>
        </figure>
        {board && (
          <figure>
            <BoardView draft={draft} board={board} />
            <figcaption>
              <Colours draft={draft} board={board} />
            </figcaption>
          </figure>
        )}
      </div>
    </main>
  );
}
