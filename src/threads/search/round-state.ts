// What the threads of a round share, and can read in the middle of a search.
import type { RoundLimits } from '../../api/engine/solver';

const [STOPPED, CROWDED, ALLOWED, FIRST_LEADER] = [0, 1, 2, 3];
/** Each leader's numbers: what it holds, and the most that it has planned with, since a kernel's memory never shrinks. */
const [HELD, PLANNED, PER_LEADER] = [0, 1, 2];
/** Memory is counted in these, so that any amount fits in 32 bits. */
const UNIT_BYTES = 2 ** 16;
const MOST_UNITS = 2 ** 31 - 1;

export class RoundState {
  constructor(readonly numbers: Int32Array) {}

  /** `allocate` makes the numbers, which need to be shared only if the threads read them. */
  static forLeaders(count: number, allocate = (length: number): Int32Array => new Int32Array(length)): RoundState {
    return new RoundState(allocate(FIRST_LEADER + PER_LEADER * count));
  }

  get isStopped(): boolean {
    return Atomics.load(this.numbers, STOPPED) === 1;
  }

  /** A search has given way. The round begins no more, since only its end frees the memory. */
  get isCrowded(): boolean {
    return Atomics.load(this.numbers, CROWDED) === 1;
  }

  stop(): void {
    Atomics.store(this.numbers, STOPPED, 1);
  }

  allow(megabytes: number): void {
    Atomics.store(this.numbers, ALLOWED, unitsIn(megabytes));
  }

  /**
   * The bytes that a leader's next search may plan with. A first try plans with all the memory, since a job that has a
   * share of it now may soon end.
   */
  plan(leader: number, { megabytes, isRetry }: RoundLimits): number {
    const { numbers } = this;
    const units = isRetry ? Atomics.load(numbers, ALLOWED) : unitsIn(megabytes);
    numbers[slotOf(leader, PLANNED)] = Math.max(numbers[slotOf(leader, PLANNED)], units);
    return units * UNIT_BYTES;
  }

  /**
   * Notes what a leader holds, unless that is more than the others leave it. Then it has to give way, and what it had only
   * reserved does not count against them. Alone, it may keep whatever it needed to work within its plan.
   */
  claim(leader: number, bytes: number): boolean {
    const { numbers } = this;
    const allowed = Atomics.load(numbers, ALLOWED);
    const held = Math.ceil(bytes / UNIT_BYTES);
    let others = 0;
    for (let at = slotOf(0, HELD); at < numbers.length; at += PER_LEADER)
      if (at !== slotOf(leader, HELD)) others += Atomics.load(numbers, at);
    const fits = others + held <= allowed || (others === 0 && numbers[slotOf(leader, PLANNED)] <= allowed);
    if (fits) Atomics.store(numbers, slotOf(leader, HELD), held);
    else Atomics.store(numbers, CROWDED, 1);
    return fits;
  }
}

function slotOf(leader: number, field: number): number {
  return FIRST_LEADER + PER_LEADER * leader + field;
}

function unitsIn(megabytes: number): number {
  return Math.min(Math.floor((megabytes * 2 ** 20) / UNIT_BYTES), MOST_UNITS);
}
