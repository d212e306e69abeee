import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { Button, classes, Icon, withShortcut } from '../../controls';
import { endPainting, liveResult, painting } from '../paint/paint-mode';
import { canPlay, game, isGameSaved, togglePlay } from '../play/play-mode';
import { send } from '../store/host';
import { overview } from '../store/shown';
import { fileName, problem, progress, puzzle, solution } from '../store/told';

/** The file's name, its solution's summary, and the buttons to play, solve and stop. */
export function Header(): VNode {
  const name = fileName.value ?? t('preview.untitled');
  const isSearching = progress.value !== undefined;
  // Each stroke outdates the solution, so its tags would only flicker.
  const shown = painting.value ? undefined : solution.value;
  const summary = progress.value ?? liveResult.value ?? shown?.summary ?? overview.value?.fallbackSummary;
  const isSettled = shown?.isStale === false && shown.unsaved === undefined;
  // Above a game that is saved, the tag would pass for one on the game.
  const unsaved = isGameSaved.value ? undefined : shown?.unsaved;
  return (
    <header class="header">
      <div class="title">
        <h1 title={name}>{name}</h1>
        <span class="description">{puzzle.value?.description}</span>
      </div>
      <p class="status">
        {isSearching ? <Icon name="loading" /> : <Tags isStale={shown?.isStale} unsaved={unsaved} />}
        <span class="summary" title={summary}>
          {summary}
        </span>
      </p>
      <div class="group actions">
        <ModeButton />
        <Button
          class={classes({ action: true, 'is-secondary': isSearching || isSettled })}
          isEnabled={isSearching || !problem.value}
          onPress={() => send({ type: isSearching ? 'stop' : 'solve' })}
        >
          {t(isSearching ? 'buttons.stop' : 'buttons.solve')}
        </Button>
      </div>
    </header>
  );
}

function Tags({ isStale, unsaved }: { isStale?: boolean; unsaved?: string }): VNode {
  return (
    <>
      {isStale && (
        <span class="tag stale" title={t('preview.staleTip')}>
          {t('preview.stale')}
        </span>
      )}
      {unsaved && (
        <span class="tag unsaved" title={unsaved}>
          {t('preview.unsaved')}
          <span class="unseen"> {unsaved}</span>
        </span>
      )}
    </>
  );
}

function ModeButton(): VNode | null {
  if (!painting.value && !canPlay.value) return null;
  const isInMode = painting.value ?? game.value;
  const title = isInMode
    ? withShortcut(t('preview.backTip'), t('keys.escape'))
    : withShortcut(t('playing.startTip'), 'P');
  return (
    <Button class="action is-secondary" title={title} onPress={painting.value ? endPainting : togglePlay}>
      {painting.value ? t('paintMode.end') : t(game.value ? 'playing.leave' : 'playing.start')}
    </Button>
  );
}
