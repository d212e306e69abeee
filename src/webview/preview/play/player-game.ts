import { FloodScene } from '../flood/scene';
import type { GridModel } from '../flood/grid-model';
import type { Finish, SavedGame } from '../state';
import type { FromPreview, Continuation, ToPreview } from '../messages';
import type { Chip } from '../chip';
import { MoveList } from './move-list';
import { areSame, endingToBeat, assessFinish, isProven, type Assessment, assess } from './assessment';

/** Beyond this many the oldest are dropped. A new hint can find them again. */
const MOST_CONTINUATIONS = 24;

/** It is `waiting` until the solver first answers. */
type HintState = 'unasked' | 'waiting' | 'searching' | 'given';

/** A player's game on one grid, with its hints and how it compares with the best solution. It holds no DOM. */
export class PlayerGame {
  hintState: HintState = 'unasked';
  /** Why the last thing asked for did not happen. */
  remark?: string;
  #best?: Continuation;
  #finish?: Finish;
  #assessment?: Assessment;
  #scene?: FloodScene;

  constructor(
    private readonly model: GridModel,
    readonly moveList: MoveList,
    /** From hints, reviews and finished games. They stay true wherever the player goes. */
    public continuations: readonly Continuation[],
    private readonly send: (message: FromPreview) => void,
  ) {}

  static restore(
    model: GridModel,
    { moves, step, leads, finish }: SavedGame,
    send: (message: FromPreview) => void,
  ): PlayerGame {
    const moveList = new MoveList(model, moves, Math.min(step, moves.length));
    if (moveList.isComplete) send({ type: 'finished', moves });
    const game = new PlayerGame(model, moveList, leads, send);
    game.#finish = finish;
    return game;
  }

  get saved(): Omit<SavedGame, 'isOn'> {
    return {
      grid: this.model.signature,
      moves: [...this.moveList.moves],
      step: this.moveList.step,
      leads: [...this.continuations],
      finish: this.#finish,
    };
  }

  get scene(): FloodScene {
    if (this.#scene?.history !== this.moveList.history) this.#scene = new FloodScene(this.moveList.history, 'player');
    this.#scene.suggest(this.moveList.step, this.#hintedMove);
    return this.#scene;
  }

  get assessment(): Assessment {
    const { isOver, played } = this.moveList;
    return (this.#assessment ??= isOver
      ? assessFinish(this.#finish ?? { moves: played }, this.#best)
      : assess(this.model, played, this.continuations, this.#best));
  }

  get isAwaitingHint(): boolean {
    return this.hintState === 'waiting' || this.hintState === 'searching';
  }

  get hint(): (Chip & { readonly move: number }) | undefined {
    const move = this.#hintedMove;
    return move === undefined ? undefined : { move, ...this.model.chipOf(move) };
  }

  /** Takes note of the best solution known for the whole grid. */
  compareWith(best: Continuation | undefined): void {
    this.#best = best;
    this.#compareFinish();
    this.#reassess();
  }

  /** A search that ends without beating the player's game has still given it something to be compared with. */
  searchEnded(): void {
    if (!this.#finish || this.#finish.bestBefore !== undefined) return;
    this.#finish = { ...this.#finish, bestBefore: this.#best?.ending.length };
    this.#assessment = undefined;
  }

  /** Returns whether the move was played. */
  play(move: number): boolean {
    this.remark = this.moveList.play(move);
    if (this.remark) return false;
    this.dropHint();
    const { isOver, played } = this.moveList;
    if (isOver) {
      this.#compareFinish();
      this.addContinuation({ opening: played, ending: [], lowerBound: played.length });
      this.send({ type: 'finished', moves: played });
    }
    this.#assessment = undefined;
    return true;
  }

  goTo(step: number): void {
    if (step === this.moveList.step) return;
    this.moveList.step = step;
    this.remark = this.#assessment = undefined;
    this.dropHint();
  }

  askForHint(): void {
    if (this.moveList.isOver) return;
    this.remark = undefined;
    this.hintState = isProven(this.assessment) ? 'given' : 'waiting';
    if (this.hintState === 'given') return;
    const opening = this.moveList.played;
    const known = endingToBeat(this.model, opening, this.#allContinuations);
    this.send({ type: 'hint', opening, known: known && [...known] });
  }

  /** Stops the search, and keeps its best move so far as the hint. */
  stopHint(): void {
    if (!this.isAwaitingHint) return;
    this.send({ type: 'stopHint' });
    this.hintState = this.hintState === 'searching' ? 'given' : 'unasked';
  }

  dropHint(): void {
    this.stopHint();
    this.hintState = 'unasked';
  }

  receiveHint({ opening, found, isOver, failure }: Extract<ToPreview, { type: 'hint' }>): void {
    const isHere = areSame(opening, this.moveList.played);
    if (!this.isAwaitingHint || !isHere) return;
    if (found) this.hintState = 'searching';
    if (isOver) this.hintState = this.hintState === 'searching' ? 'given' : 'unasked';
    if (found) this.addContinuation({ opening, ...found });
    this.remark = failure;
  }

  /** Where the same opening is known already, it keeps the shorter ending and the higher bound. */
  addContinuation(continuation: Continuation): void {
    const { opening } = continuation;
    const old = this.continuations.find((each) => areSame(each.opening, opening));
    const ending = old && old.ending.length < continuation.ending.length ? old.ending : continuation.ending;
    const merged = { opening, ending, lowerBound: Math.max(continuation.lowerBound, old?.lowerBound ?? 0) };
    this.continuations = [...this.continuations.filter((each) => each !== old), merged].slice(-MOST_CONTINUATIONS);
    this.#reassess();
  }

  get #hintedMove(): number | undefined {
    return this.hintState === 'searching' || this.hintState === 'given' ? this.assessment.ending?.[0] : undefined;
  }

  get #allContinuations(): readonly Continuation[] {
    return this.#best ? [this.#best, ...this.continuations] : this.continuations;
  }

  /** A finished game is compared with the best at the time, and then with every later best but the game itself. */
  #compareFinish(): void {
    if (!this.moveList.isComplete) return;
    const { moves } = this.moveList;
    const best = this.#best?.ending;
    const isNew = !this.#finish || !areSame(this.#finish.moves, moves);
    if (isNew || (best && !areSame(best, moves))) this.#finish = { moves: [...moves], bestBefore: best?.length };
  }

  /** Also stops a hint's search once the known ending meets a known bound, since it can find nothing shorter. */
  #reassess(): void {
    this.#assessment = undefined;
    if (!this.isAwaitingHint || !isProven(this.assessment)) return;
    this.stopHint();
    this.hintState = 'given';
  }
}
