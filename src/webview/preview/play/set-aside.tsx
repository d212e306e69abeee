import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../words/language';
import { Button, withShortcut } from '../../controls';
import { useFocusHeir } from '../../hooks';
import { discardAndPlay, discardGame, keepGame, resumeGame, type SetAsideGame } from './play-mode';

export function SetAside(game: SetAsideGame): VNode {
  return (
    <div class="aside">
      <span>{describeSetAside(game)}</span>
      {game.fits && (
        <Button class="link" onPress={resumeGame}>
          {t('playing.resume')}
        </Button>
      )}
      <Button class="link" onPress={discardGame}>
        {t('playing.discard')}
      </Button>
    </div>
  );
}

export function describeSetAside({ moves, fits }: SetAsideGame): string {
  return fits ? t('playing.setAside', { moves }) : t('playing.setAsideByChange', { moves });
}

/** Asks before a new game discards the one that is set aside. It takes the focus, and gives it back. */
export function DiscardQuestion({ moves, fits }: SetAsideGame): VNode {
  const dialog = useRef<HTMLDivElement>(null);
  useFocusHeir(dialog, () => document.activeElement);
  useLayoutEffect(() => dialog.current!.querySelector('button')!.focus(), []);
  const question = fits ? t('playing.askToDiscard', { moves }) : t('playing.askToDiscardChanged', { moves });
  return (
    <div class="aside" role="alertdialog" aria-label={question} ref={dialog}>
      <span>{question}</span>
      <div class="answers">
        <Button class="action" title={withShortcut(t('playing.keepTip'), t('keys.escape'))} onPress={keepGame}>
          {t('playing.keep')}
        </Button>
        <Button class="action is-secondary" onPress={discardAndPlay}>
          {t('playing.discardAndPlay')}
        </Button>
      </div>
    </div>
  );
}
