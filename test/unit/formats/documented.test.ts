// The table in docs/manual/formats.md says truly how each of its examples is read.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readPuzzle } from '../../../src/core/formats/read';

const ROWS = ['grid', 'table', 'digits'];

const section = /## How a file is read(.*)## Answers/s.exec(fs.readFileSync('docs/manual/formats.md', 'utf8'))![1];
const examples = Array.from(section.matchAll(/^\|.*\| `(.*?)` +\| (.*?) +\|\r?$/gm), (row) => row.slice(1));

test('every row of the table has an example', () => {
  expect(examples).toHaveLength(section.match(/^\|/gm)!.length - 2);
});

test.each(examples)('%s: %s', (example, outcome) => {
  const { format, readings, problems } = readPuzzle(example.replace(/ ?\/ ?/g, '\n'));
  const told = outcome.toLowerCase().match(/(?<=`)[\w-]+(?=`)|rows/g)!;
  const named = (readings ?? [format!]).map((each) => (ROWS.includes(each) && !told.includes(each) ? 'rows' : each));
  const errors = problems.filter(({ severity }) => severity === 'error').map(({ message }) => message.code);
  expect([named, errors]).toEqual([told, outcome.startsWith('Asks') ? ['ambiguous'] : []]);
});
