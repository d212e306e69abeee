import { expect, test } from 'vitest';
import { recognise } from '../../../src/formats/recognise';

const manyColours = Array.from({ length: 300 }, (_, row) => Array.from({ length: 300 }, (_, i) => i * 300 + row));

test.each([
  ['a grid', '1,2,0\n0,1,1\n2,2,0\n', 'flood'],
  ['a grid with a BOM and semicolons', '\ufeff0;1\r\n1;0', 'flood'],
  ['a grid with a short row', '1,2,0\n0,1\n2,2,0\n', 'flood'],
  ['a grid with a bad cell', '1,2,0\n0,x,1\n2,2,0\n', 'flood'],
  ['a grid with gaps between its colours', '7,307,7\n307,7,7\n7,7,307\n', 'flood'],
  ['a grid with a colour for each cell', manyColours.join('\n'), 'flood'],
  ['a grid cut off in its first row', '0,1,'.repeat(5000), 'flood'],
  ['a lake', '1 3\nLXL\n', 'lake'],
  ['a lake without a header', 'L.X\nXXL\n', 'lake'],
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
  ['prose', 'Dear swan,\nthe lake is frozen.\n', undefined],
])('%s', (_, head, kind) => expect(recognise(head)).toBe(kind));
