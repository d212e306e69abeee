/** The states that the kernel works on at once. */
export const LANES = 128;

/** An address in the kernel's memory. */
export type Address = number;

/** What kernel/index.ts exports; each is explained where it is defined. A boolean comes back as 0 or 1. */
export interface Kernel extends PassExports, LegExports {
  freeAll(): void;
  allocate(bytes: number): Address;
  heapTop(): Address;
}

interface PassExports {
  setSubgraph(
    regionCount: number,
    colourCount: number,
    reachedCount: number,
    colours: Address,
    firstNeighbour: Address,
    neighbours: Address,
  ): void;
  addScratch(): Address;
  weights(): Address;
  setProbeLimit(probeLimit: number): void;
  resetPass(deadEndBytes: number): void;
  siblingSpaceBytes(): number;
  addSiblingSpace(scratch: Address): void;
  addDeadEnd(choices: number, regions: Address, regionCount: number): number;
  readState(state: number, isReached: Address): void;
  beginPass(width: number, maxChoices: number, childrenPerState: number, memoryBytes: number): number;
  beginLayer(stepsLeft: number): number;
  sharesLookAhead(): number;
  expand(scratch: Address, firstBatch: number, endBatch: number): void;
  rankChildren(): number;
  isSolved(): number;
  traceChoices(): Address;
  groupChildren(): void;
  beginAdmission(room: number): void;
  screen(scratch: Address, firstRank: number, endRank: number): number;
  admit(scratch: Address, firstRank: number, endRank: number, tilesTried: number): void;
  batchesPerBlock(): number;
  keptCount(): number;
  openRegionCount(): number;
  hasOverflowed(): number;
  endLayer(): void;
}

interface LegExports {
  setGraph(
    regionCount: number,
    colourCount: number,
    colours: Address,
    firstNeighbour: Address,
    neighbours: Address,
  ): void;
  addLegScratch(next: Address): Address;
  chooseLandmarks(stages: Address, spacing: number, exponent: number, mostLandmarks: number): number;
  landmarkCount(): number;
  prepareBeam(width: number, mostLayers: number, tipCapacity: number): void;
  prepareTables(span: number, capacity: number): void;
  makeTables(scratch: Address, firstLandmark: number, endLandmark: number): void;
  doTablesFit(): number;
  fittingTableCount(): number;
  beginBeam(scratch: Address): void;
  blockCount(): number;
  makeBlocks(scratch: Address, firstBlock: number, endBlock: number): void;
  doTipsFit(): number;
  advance(scratch: Address): number;
  greatestDistance(): number;
  traceLeg(): Address;
  workDone(scratch: Address): number;
}

/** Each thread has an instance of its own, on the memory that they share. */
export function instantiateKernel(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernel;
}

/** Copies a table into the kernel's memory. */
export function put(kernel: Kernel, memory: WebAssembly.Memory, table: Int32Array | Uint8Array): Address {
  const address = kernel.allocate(table.byteLength);
  new Uint8Array(memory.buffer, address).set(new Uint8Array(table.buffer, table.byteOffset, table.byteLength));
  return address;
}
