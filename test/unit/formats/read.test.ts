import { describe, expect, test } from 'vitest';
import { decode } from '../../../src/api/decode';
import { readPuzzle } from '../../../src/core/formats/read';
import { worded } from './worded';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const SPELLINGS: [string, (text: string) => string | Uint8Array][] = [
  ['as bytes', (text) => Buffer.from(text)],
  ['with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['as text with a BOM', (text) => `\ufeff${text}`],
  ['in UTF-16LE', (text) => utf16(`\ufeff${text}`)],
  ['in UTF-16BE', (text) => utf16(`\ufeff${text}`).swap16()],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['with CR', (text) => text.replaceAll('\n', '\r')],
  ['without a final newline', (text) => text.trimEnd()],
  ['with blank lines', (text) => `\n${text} \n\n`],
  ['with semicolons', (text) => text.replaceAll(',', ';')],
  ['with tabs', (text) => text.replaceAll(',', '\t')],
  ['with padding', (text) => text.replace(/,|\n/g, ' $& ')],
];

describe.each(SPELLINGS)('%s', (_, spell) => {
  test('a grid reads the same', () => {
    expect(readPuzzle(decode(spell('7,300\n0,7\n12,0\n')))).toMatchObject({
      grid: { rows: 3, columns: 2, cells: Int32Array.of(1, 3, 0, 1, 2, 0), labels: [0, 7, 12, 300], start: 0 },
      problems: [],
    });
  });

  test('a lake reads the same', () => {
    expect(readPuzzle(decode(spell('2 3\n.LX\nXXL\n')))).toMatchObject({
      lake: { rows: 2, columns: 3, cells: new TextEncoder().encode('.LXXXL'), swans: [1, 5] },
      problems: [],
    });
  });
});

test.each([
  ['0', 1, 1],
  ['0,1,1,2\n', 1, 4],
  ['0\n1\n', 2, 1],
  ['"0", "1",\n,,\n"1",0\n', 2, 2],
  ['0,1,2\n'.repeat(30_000), 30_000, 3],
])('grid %# has its size', (text, rows, columns) => {
  expect(readPuzzle(text).grid).toMatchObject({ rows, columns });
});

test.each([
  ['0,1,2,3\n0,1,1\n', '2:6-6', 'Row 2 has 3 cells; the rows before it have 4.'],
  ['0,1\r\n\r\n0,1, 22,3\r\n', '3:6-10', 'Row 2 has 4 cells'],
  ['0,1,2\n2,,0\n', '2:3-3', 'empty'],
  ['\ufeff0, -1 ,2\n', '1:4-6', '“-1” is negative'],
  ['0,1\n1.5,2\n', '2:1-4', '“1.5” is a fraction'],
  ['0,1,2\n1,"a,b",2\n', '2:3-8', '“a,b” is not a colour'],
  ['0,1\n1,\x1b[2J\n', '2:3-7', '“\\u001b[2J”'],
  ['0,9007199254740993\n', '1:3-19', 'too large'],
  ['0,1\n1,"0\n1,1\n', '2:3-5', 'quotation mark'],
  ['name,city\nAda,Paris\n', '1:1-10', 'This is not a puzzle: it begins with “name,city”'],
  [' \n', undefined, 'empty'],
  ['PK\x03\x04\0\0', undefined, 'binary'],
  ['3 3\nLXX\nX?X\nXXL\n', '3:2-3', '“?” is not part of a lake'],
  ['3 3\nLXX\nXXL\nXLX\n', '4:2-3', 'third swan'],
  ['1 3\n.LX\n', '2:2-3', 'only one swan'],
  ['1 3\n..X\n', '1:1-4', 'no swan'],
  ['0 0\n', '1:1-4', 'no swan'],
  ['4 3\nLXX\nXXL\n', '1:1-4', 'says 4 rows, but the lake has 2'],
  ['1 3\nLXL\nXXX\n', '3:1-4', 'says 1 row, but the lake has 2'],
  ['2 3\nLXX\nXXL..\n', '3:4-6', 'Row 2 has 5 cells; the header says 3.'],
  ['LXX\nXL\n', '2:3-3', 'Row 2 has 2 cells'],
  ['1000000000 5\nL...L\n', '1:1-13', 'limit of 25,000,000 cells'],
])('%j is refused at %s', (text, place, words) => {
  const { grid, lake, problems } = readPuzzle(decode(text));
  const [{ severity, message, range }] = problems.map(worded);
  expect([grid, lake, severity]).toEqual([undefined, undefined, 'error']);
  expect(message).toContain(words);
  expect(range && `${range.start.line}:${range.start.column}-${range.end.column}`).toBe(place);
});

test('each limit on cells is named [long]', () => {
  const refusal = (text: string) => worded(readPuzzle(text).problems[0]).message;
  expect(refusal(`${'0,'.repeat(4_000_000)}0`)).toContain('4,000,000 cells');
  expect(refusal(`0,1\n${'0,'.repeat(7_000_000)}0`)).toContain('4,000,000 cells');
  expect(refusal(`${'01'.repeat(1500)}\n`.repeat(3000))).toContain('4,000,000 cells');
  expect(refusal(`LL${'X'.repeat(24_999_999)}`)).toContain('25,000,000 cells');
});

test('a message holds only the start of a long cell', () => {
  const [problem] = readPuzzle(`0,1\n1,${'a'.repeat(100_000)}\n`).problems;
  expect(JSON.stringify(problem.message).length).toBeLessThan(100);
  expect(worded(problem).message).toContain(`“${'a'.repeat(24)}…” is not a colour`);
});

test('the list of problems is capped', () => {
  expect(readPuzzle('0,-1\n'.repeat(100)).problems).toHaveLength(20);
  expect(readPuzzle(`1 100\n${'?'.repeat(100)}`).problems).toHaveLength(20);
});
