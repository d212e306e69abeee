import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../src/api/decode';
import { isPlainlyPuzzle, resemblesPuzzle } from '../../../src/core/formats/likeness';

const manyColours = Array.from({ length: 300 }, (_, row) => Array.from({ length: 300 }, (_, i) => i * 300 + row));

test.each([
  ['a grid', '1,2,0\n0,1,1\n2,2,0\n', 'sound'],
  ['a grid with a BOM and semicolons', '\ufeff0;1\r\n1;0', 'sound'],
  ['a grid with a short row', '1,2,0\n0,1\n2,2,0\n', 'slip'],
  ['a grid with a bad cell', '1,2,0\n0,x,1\n2,2,0\n', 'slip'],
  ['a grid with gaps between its colours', '7,307,7\n307,7,7\n7,7,307\n', 'sound'],
  ['a grid with a colour for each cell', manyColours.join('\n'), 'sound'],
  ['a grid cut off in its first row', '0,1,'.repeat(5000), 'sound'],
  ['a lake', '1 3\nLXL\n', 'sound'],
  ['a lake without a header', 'L.X\nXXL\n', 'sound'],
  ['a grid below a title', 'Grid 3,,\n1,2,0\n0,1,1\n2,2,0\n', 'sound'],
  ['a grid below a sep= line and letters', 'sep=;\nA;B;C\n1,0;2,0;0,0\n0,0;1,0;1,0\n', 'sound'],
  ['a data frame', ',0,1,2\n0,1,2,0\n1,0,1,1\n2,2,2,0\n', 'sound'],
  ['a grid with spaces', '1 2 0\n0 1 1\n2 2 0\n', 'sound'],
  ['a grid below its size', '2 4 3\n1 2 3 1\n3 2 1 1\n', 'sound'],
  ['a grid on one line below its size', '2 2 3\n1 2 3 1\n', 'sound'],
  ['rows of digits', '1200\n0110\n2201\n0001\n', 'sound'],
  ['rows of digits with a slip', '1200\n01x0\n2201\n0001\n', 'slip'],
  ['a game ID', '3x2c3m5:012210,4\n', 'sound'],
  ['a lake from a spreadsheet', '2,3,\nL,.,X\nX,X,L\n', 'sound'],
  ['a lake with a slip and no header', 'L.XX\nX?XL\n..XX\n', 'slip'],
  ['a large lake whose swans are far down', `${'XX..'.repeat(50)}\n`.repeat(200), 'sound'],
  ['a list of years', '2019\n2021\n2020\n2022\n', undefined],
  ['postcodes', '75011\n69003\n13008\n44200\n31500\n', undefined],
  ['marks', 'maths,art,music\n1,2,3\n2,2,1\n3,1,1\n', undefined],
  [
    'marks without names',
    Array.from({ length: 100 }, (_, at) => 40 + ((at * 7) % 60) + (at % 4 < 3 ? ',' : '\n')).join(''),
    undefined,
  ],
  ['prices', '12.00,7.50\n3.99,120.00\n', undefined],
  ['dates in columns', '2024,1,1\n2024,1,2\n2024,2,1\n2024,2,2\n2024,1,1\n', undefined],
  ['times of day', '12:30\n13:45\n', undefined],
  ['a weighted graph', '4 5\n1 2 3\n2 3 1\n3 4 2\n1 4 7\n2 4 1\n', undefined],
  ['nothing', '', undefined],
  ['a table with a header', `a,b\n${'1,2\n'.repeat(40)}`, undefined],
  ['years and amounts', '2019,120,45\n2020,133,51\n2021,150,48\n', undefined],
  ['measurements', '0.5,1.25\n0.75,2.5\n', undefined],
  ['numbered records', '1,0\n2,1\n3,1\n4,0\n5,1\n6,0\n', undefined],
  ['moves', '0\n2\n0\n1\n', undefined],
  ['moves on one line', '0,2,0,1\n', undefined],
  ["another problem's input", '3 2\n1 2\n2 3\n', undefined],
  ['a maze', '2 3\n#.#\n..#\n', undefined],
  ['clothing sizes', 'XL\nXL\nL\n', undefined],
  ['nested lists', '[[1, 2, 0],\n [0, 1, 1],\n [2, 2, 0]]\n', 'sound'],
  ['all rows on one line', '1,2,0 0,1,1 2,2,0\n', 'sound'],
  ['columns called Column A', 'Column A;Column B;Column C\n1;2;0\n0;1;1\n2;2;0\n', 'sound'],
  ['a size, cells and the optimum', '2 3 3\n1 2 0 0 1 1\n3\n', 'sound'],
  ['a count and boards', '2\n3\n120\n011\n220\n3\n001\n211\n120\n', 'sound'],
  ['a first board that is cut off', `2\n100\n${`${'0112'.repeat(25)}\n`.repeat(100)}`, 'sound'],
  ['a grid with text between its rows', '1,2,0\nSecond part\n0,1,1\n2,2,0\n', 'slip'],
  ['a grid with a stray quote', '1,2,0\n0,"1,1\n2,2,0\n', 'slip'],
  ['a tiny board first', '2\n1\n1\n3\n120\n011\n220\n', 'sound'],
  ['boards until 0', '3\n1 2 0\n0 1 1\n2 2 0\n0\n', 'sound'],
  ['squares', '120\n011\n220\n\n001\n211\n120\n', 'sound'],
  ['a board a line', '89ab8899aabb98ba\nba98bbaa9988ab89\n', 'sound'],
  ['lakes', '1 3\nLXL\n2 2\nL.\nXL\n', 'sound'],
  ['a lake with a row missing', '3 3\nLX.\nXXL\n', 'slip'],
  ['a lake with a third swan', '2 3\nLXL\nXXL\n', 'slip'],
  ['a map without swans', '2 3\n.X.\nXX.\n', undefined],
  ['a seating plan', 'L.LL.L\nLLL.LL\nL.L.LL\n', undefined],
  ['a survey', 'Q1,Q2,Q3,Q4\n1,2,3,1\n2,2,1,3\n3,1,1,2\n1,1,2,2\n', undefined],
  ['a mark sheet', 'Name,T1,T2,T3\nAda,1,2,3\nLin,2,2,1\nBo,3,1,1\n', undefined],
  ['one-hot rows', '1,0,0\n0,0,1\n0,1,0\n1,0,0\n', undefined],
  ['a table full of gaps', '1,,3,\n,,2,1\n,4,,\n2,,,4\n', undefined],
  ['source code', 'm = [[1, 2, 0],\n [0, 1, 1],\n [2, 2, 0]]\n', undefined],
  ['a matrix in prose', 'The matrix:\n1 2 0\n0 1 1\n2 2 0\nIt is singular.\n', undefined],
  ['a maze of digits', '3 5\n10111\n10101\n11101\n', undefined],
  ['edges below three numbers', '4 3 1\n1 2\n2 3\n3 4\n', undefined],
  ['checksums', `${'0123456789abcdef'.repeat(4)}\n`.repeat(3), undefined],
  ['a long list of moves', `[${'0, 1, 2, '.repeat(100)}0]\n`, undefined],
  ['rows of moves', '0,1,2,0\n1,2,0,1,2,0\n2,1,0\n1,0,2,1,0\n2,0\n', undefined],
  ['initials', 'R,G,B\nG,G,R\nB,R,Y\n', 'sound'],
  ['emoji', '🟥🟩🟦\n🟩🟩🟥\n🟦🟥⬜️\n', 'sound'],
  ['answers of Y and N', 'Y,N,N\nN,Y,Y\nY,Y,N\nN,N,Y\nY,N,Y\n', undefined],
  ['a square of truth values', 'TRUE,FALSE,TRUE,TRUE\nFALSE,TRUE,TRUE,FALSE\n'.repeat(2), undefined],
  ['colour names with a typo', 'red green blue\nblue gren red\ngreen green red\nred blue blue\n', 'slip'],
  ['a large board of names', `${'rouge;vert;bleu;bleu;'.repeat(10)}vert\n`.repeat(41), 'sound'],
  ['a file with two readings', '0,1,2,3\n1,1,1,2\n2,1,1,3\n3,2,3,3\n', 'slip'],
  ['a large grid below its size', `100 100 3\n${`${'1 2 2 3 '.repeat(25)}\n`.repeat(100)}`, 'sound'],
  ['a large list', JSON.stringify(Array(90).fill(Array.from({ length: 90 }, (_, at) => (at * at) % 5))), 'sound'],
  ['a saved game', 'SAVEFILE:41:Puzzles\nGAME    :5:Flood\nPARAMS  :3:2x2\nDESC    :6:0121,3\n', 'sound'],
  [
    'a saved game of another puzzle',
    'SAVEFILE:41:Puzzles\nGAME    :3:Net\nPARAMS  :3:2x2\nDESC    :4:1c49\n',
    undefined,
  ],
  ['names and cities', 'name,city\nAda,Paris\nLin,Paris\nAda,Seoul\nBo,Paris\n', undefined],
  ['answers to a survey', 'Q1,Q2,Q3\nyes,no,no\nno,yes,no\nyes,yes,no\n', undefined],
  ['a list of words', 'least\nstale\nsteal\ntales\nslate\nteals\n', undefined],
  [
    'a sudoku',
    Array.from(
      { length: 9 },
      (_, y) => `${Array.from({ length: 9 }, (_, x) => ((x + 3 * y + Math.floor(y / 3)) % 9) + 1)}\n`,
    ).join(''),
    undefined,
  ],
  ['prose', 'Dear swan,\nthe lake is frozen.\n', undefined],
])('%s', (_, head, kind) => {
  expect(isPlainlyPuzzle(decode(head))).toBe(kind === 'sound');
  expect(resemblesPuzzle(decode(head))).toBe(kind !== undefined);
});

test('a grid whose last row is cut short still resembles one', () => {
  expect(['0,1\n1,1\n1\n', '0 1 1 2\n1 1 0 2\n2 0 0 1\n1 2\n'].map(resemblesPuzzle)).toEqual([true, true]);
});

test('the usual board, which is taken unread, would be taken if it were read', () => {
  const patterns = [
    (row, column) => (row + column) % 10,
    (row, column) => Math.min(Math.abs(row - column), 9),
    (row, column) => (row === column ? 2 : 0),
    (row, column) => (row === 0 ? column % 10 : column === 0 ? row % 10 : 3),
    () => 9,
  ];
  const boards = fc.tuple(
    fc.integer({ min: 10, max: 30 }),
    fc.constantFrom(...patterns),
    fc.array(fc.nat(9), { size: 'large' }),
  );
  fc.assert(
    fc.property(boards, ([side, pattern, first]) => {
      const cell = (row, column) => first[row * side + column] ?? pattern(row, column);
      const rows = Array.from({ length: side }, (_, row) =>
        Array.from({ length: side }, (_, column) => cell(row, column)),
      );
      // A space at the end of a line has it read.
      expect(resemblesPuzzle(rows.join('\n'))).toBe(resemblesPuzzle(rows.join(' \n')));
    }),
  );
});
