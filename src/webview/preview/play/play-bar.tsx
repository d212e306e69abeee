import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { paragraph } from '../../../words/paragraph';
import { Button, classes, Icon, IconButton, withShortcut } from '../../controls';
import { chipStyle } from '../chip';
import { jumpToLoss } from '../review/review';
import { type RichText, richText } from '../rich-text';
import { skip } from '../store/playback';
import { isProven } from './assessment';
import { game, isAsking, isGameSaved, playMove, saveMoves, setAside, typing } from './play-mode';
import type { PlayerGame } from './player-game';
import { describeSetAside, DiscardQuestion, SetAside } from './set-aside';
import { type GameReport, verdictOn } from './verdict';

type Hint = NonNullable<PlayerGame['hint']>;

const ICONS: Record<GameReport['mood'], string> = {
  open: 'question',
  'on-course': 'pass',
  astray: 'warning',
  finished: 'pass-filled',
  triumph: 'star-full',
};

/** The verdict on the game, and its buttons. Outside a game, it shows only if a game has been set aside. */
export function PlayBar(): VNode | null {
  if (game.value) return <GameBar game={game.value} />;
  if (!setAside.value) return null;
  return (
    <section class="play-bar" aria-label={t('playing.bar')} data-mood={isAsking.value ? 'asking' : undefined}>
      {isAsking.value ? <DiscardQuestion {...setAside.value} /> : <SetAside {...setAside.value} />}
    </section>
  );
}

function GameBar({ game }: { game: PlayerGame }): VNode {
  const { moves, step } = game.moveList;
  const { mood, text } = verdictOn(game.assessment);
  const hasNews = typing.digits || game.remark || game.hintState !== 'unasked';
  return (
    <section class="play-bar" aria-label={t('playing.bar')} data-mood={mood}>
      <div class={classes({ game: true, 'has-news': hasNews })}>
        <p class="verdict">
          <Icon name={ICONS[mood]} />
          <strong>{text}</strong>
        </p>
        <p class="note">{noteOn(game, (hint) => <HintChip {...hint} />) ?? invitationTo(game)}</p>
        <div class="group">
          <IconButton
            icon="discard"
            label={t('buttons.undo')}
            shortcut="U"
            isEnabled={step > 0}
            onPress={() => skip(-1)}
          />
          <IconButton
            icon="redo"
            label={t('playing.redo')}
            shortcut="R"
            isEnabled={step < moves.length}
            onPress={() => skip(1)}
          />
          {mood === 'finished' ? <ReviewButton /> : <HintButton game={game} />}
          <Button
            class="toggle save"
            title={withShortcut(t('playing.saveTip'), 'S')}
            isEnabled={moves.length > 0}
            onPress={saveMoves}
          >
            <Icon name="save" />
            {t('playing.save')}
          </Button>
        </div>
      </div>
    </section>
  );
}

function HintChip(hint: Hint): VNode {
  const label = t('preview.playColour', { colour: hint.text });
  return (
    <Button
      class="chip"
      style={chipStyle(hint.colour)}
      aria-label={label}
      title={withShortcut(label, t('keys.enter'))}
      onPress={() => playMove(hint.move)}
    >
      {hint.text}
    </Button>
  );
}

function HintButton({ game }: { game: PlayerGame }): VNode {
  const { isAwaitingHint } = game;
  return (
    <Button
      class="toggle hint"
      aria-label={t(isAwaitingHint ? 'playing.stopHint' : 'playing.hint')}
      title={withShortcut(t(isAwaitingHint ? 'playing.stopHintTip' : 'playing.hintTip'), 'H')}
      isEnabled={!game.moveList.isOver}
      onPress={() => game.toggleHint()}
    >
      <Icon name={isAwaitingHint ? 'loading' : 'lightbulb'} />
      {t(isAwaitingHint ? 'buttons.stop' : 'playing.hint')}
    </Button>
  );
}

/** At the end there is nothing to hint at, and this takes the hint's place. */
function ReviewButton(): VNode {
  return (
    <Button class="toggle hint" title={withShortcut(t('playing.reviewTip'), 'J')} onPress={() => jumpToLoss(1)}>
      <Icon name="search" />
      {t('playing.review')}
    </Button>
  );
}

/** All that the bar says, for a screen reader. The question is read out when it takes the focus. */
export function gameSentence(): string | undefined {
  const played = game.value;
  if (!played) return setAside.value && !isAsking.value ? describeSetAside(setAside.value) : undefined;
  const { hintState, moveList, assessment } = played;
  // A screen reader cannot keep up with a search's improvements.
  const note =
    hintState === 'searching'
      ? t('playing.searching')
      : noteOn(played, ({ text }) => t('flood.cell', { colour: text }))?.join('');
  return paragraph([verdictOn(assessment).text, note ?? (moveList.step === 0 ? invitationTo(played) : undefined)]);
}

/** `show` gives what stands for the hint's colour. */
function noteOn(game: PlayerGame, show: (hint: Hint) => VNode | string): RichText | undefined {
  const { remark, hint, hintState, assessment, moveList } = game;
  if (typing.digits) return [t('playing.typing', { digits: typing.digits })];
  if (remark) return [remark];
  if (hint) {
    const unproven = hintState === 'searching' ? 'playing.hintSoFar' : 'playing.hintFound';
    const total = assessment.played + assessment.ending!.length;
    return richText(isProven(assessment) ? 'playing.hintProven' : unproven, { colour: show(hint), total });
  }
  if (hintState === 'waiting') return [t('playing.waiting')];
  return moveList.isOver ? [t(isGameSaved.value ? 'playing.saved' : 'playing.over')] : undefined;
}

function invitationTo({ moveList }: PlayerGame): string {
  return t(moveList.history.model.marks ? 'playing.click' : 'playing.clickOrType');
}
