// What a file's name says of it.

/** A matrix in a program or in notes is no puzzle, however much it looks like one. */
export const NOT_DATA =
  /\.(c|cc|cpp|cs|go|h|hpp|hs|ipynb|java|jl|[cm]?[jt]sx?|kt|lua|m|pas|php|pl|py|r|rb|rs|scala|sh|sql|swift|html?|markdown|md|rst|tex|gif|jpe?g|pdf|png|svg)$/i;

/** The name of the file in which a puzzle's solution belongs. Given a path, it returns a path. */
export function solutionName(fileName: string): string {
  return `${fileName.replace(/\.csv$/i, '')}.solution.csv`;
}

export function isSolutionName(fileName: string): boolean {
  return /\.solution\.csv$/i.test(fileName);
}
