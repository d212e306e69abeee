interface GridSize {
  rows: number;
  columns: number;
  colours: number;
}

/** Why an order for puzzles is not met. */
export interface OrderMessages {
  optimumTooLow: { optimum: number; colours: number };
  /** `colours` is absent if it was left open. */
  optimumTooHigh: { optimum: number; most: number; rows: number; columns: number; colours?: number };
  meetingDayTooLate: { days: number; latest: number; rows: number; columns: number };
  greedyCannotLose: object;
  greedyHasTooManyColours: { most: number };
  severalInOneColumn: object;
  orderTooLarge: { count: number; cells: number; most: number };
  /** `found` is how many of several were found first. */
  gridNotFound: GridSize & { optimum?: number; greedyLoses?: boolean; found: number };
  tooFewDiffer: { found: number; count: number };
}
