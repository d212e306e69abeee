/** What a search may use. The caller owns the clock, the threads and the compiled kernel, so the search does no I/O. */
export interface SearchResources {
  readonly kernel: WebAssembly.Module;
  readonly memoryBytes: number;
  /** The most threads that may work on the search, the calling one included. */
  readonly threads: number;
  /** Polled many times a second. */
  readonly shouldStop: () => boolean;
  /** Called once, if the search is long enough to be worth sharing. Other threads may then `assist` in this memory. */
  readonly recruit?: (memory: WebAssembly.Memory) => void;
}
