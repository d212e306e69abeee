import { batch, type Signal, signal } from '@preact/signals';
import { colourOf } from '../../../core/flood/rules/grid';
import { moveOptionsAt } from '../../../core/flood/explain/move-options';
import { t } from '../../../words/language';
import { FloodHistory } from '../flood/history';
import type { GridModel } from '../flood/grid-model';

/** The moves of a player, numbered as in the grid's file. Those past `step` have been undone, and can be redone. */
export class MoveList {
  readonly #line: Signal<{ readonly moves: readonly number[]; readonly history: FloodHistory }>;
  readonly #step: Signal<number>;

  constructor(
    private readonly model: GridModel,
    moves: readonly number[],
    step = moves.length,
  ) {
    this.#line = signal({ moves, history: new FloodHistory(model, moves) });
    this.#step = signal(step);
  }

  /** Begins with a solution's first moves, without any colours that are gone. If they flood the grid, it begins empty. */
  static after(model: GridModel, moves: readonly number[]): MoveList {
    const playable = moves.filter((move) => colourOf(model.grid, move) >= 0);
    const moveList = new MoveList(model, playable);
    return moveList.isOver ? new MoveList(model, []) : moveList;
  }

  copy(): MoveList {
    return new MoveList(this.model, this.moves, this.step);
  }

  get step(): number {
    return this.#step.value;
  }

  set step(step: number) {
    this.#step.value = step;
  }

  get moves(): readonly number[] {
    return this.#line.value.moves;
  }

  /** It stays the same object until the moves change. */
  get history(): FloodHistory {
    return this.#line.value.history;
  }

  get played(): number[] {
    return this.moves.slice(0, this.step);
  }

  get isOver(): boolean {
    return this.history.flooded[this.step] === this.history.timeline.length;
  }

  /** Whether the moves flood the grid, counting those that have been undone. */
  get isComplete(): boolean {
    return this.history.flooded[this.moves.length] === this.history.timeline.length;
  }

  /** Plays a move, or says why not. A move that would take nothing is refused, and is not counted. */
  play(move: number): string | undefined {
    const colour = colourOf(this.model.grid, move);
    if (colour < 0) return t('playing.noSuchColour', { colour: move + this.model.keyShift });
    if (this.isOver) return t('playing.alreadyFlooded');
    const options = moveOptionsAt(this.model.regions, this.history.timeline, this.step);
    if (!options.some((option) => option.colour === colour))
      return t('playing.takesNothing', { colour: this.model.nameOf(move) });
    batch(() => {
      const moves = [...this.played, move];
      if (this.moves[this.step] !== move) this.#line.value = { moves, history: new FloodHistory(this.model, moves) };
      this.step++;
    });
    return undefined;
  }
}
