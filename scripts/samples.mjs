// Writes samples/. Every run gives the same files.
import path from 'node:path';
import { ROOT, writeFile } from './project.mjs';

/** Numbers in [0, 1), from Marsaglia's xorshift32. */
function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const table = (rows, columns, cell) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => cell(row, column)));

function grid(size, colours) {
  const random = seededRandom(size);
  return table(size, size, () => Math.floor(random() * colours)).map((row) => row.join(','));
}

/** Solid ice with round pools in it, and a swan near each of two opposite corners. */
function lake(rows, columns, poolCount) {
  const random = seededRandom(rows);
  const pool = (down, across) => ({
    row: Math.floor(down * rows),
    column: Math.floor(across * columns),
    radius: 1 + (random() * rows) / 14,
  });
  const swans = [pool(0.15, 0.08), pool(0.85, 0.92)];
  const pools = [...swans, ...Array.from({ length: poolCount }, () => pool(random(), random()))];
  const cells = table(rows, columns, (row, column) =>
    pools.some((each) => Math.hypot(row - each.row, column - each.column) <= each.radius) ? '.' : 'X',
  );
  for (const { row, column } of swans) cells[row][column] = 'L';
  return [`${rows} ${columns}`, ...cells.map((row) => row.join(''))];
}

const SAMPLES = {
  'grid-6x6.csv': grid(6, 4),
  'grid-14x14.csv': grid(14, 6),
  'grid-24x24.csv': grid(24, 8),
  'grid-100x100.csv': grid(100, 6),
  'lake-8x16.txt': lake(8, 16, 3),
  'lake-40x80.txt': lake(40, 80, 16),
  'lake-200x300.txt': lake(200, 300, 40),
};

for (const [name, lines] of Object.entries(SAMPLES))
  writeFile(path.join(ROOT, 'samples', name), `${lines.join('\n')}\n`);
