// Which answer goes with which puzzle, on folders that are only a table of paths.
import { posix } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Addresses } from '../../../src/api/scoring/files';
import { PuzzleNames } from '../../../src/api/scoring/names';
import { pairAnswers } from '../../../src/api/scoring/pairing';

const GRID = '1,2,0,0\n0,1,1,0\n2,2,0,1\n0,0,0,1\n';
const MOVES = '0\n2\n0\n1\n';

describe('by name', () => {
  const CONTEST = '12x12.csv 12x12_6.csv 2.csv 12.csv input3.txt grid4.csv case.in.5 big/7/input.txt Été.csv';
  const match = (puzzles: string, answer: string) =>
    new PuzzleNames(puzzles.split(' '))
      .match(answer)
      .puzzles.map((index) => puzzles.split(' ')[index])
      .join(' ');

  test.each([
    ['12x12.out', '12x12.csv'],
    ['12X12.TXT', '12x12.csv'],
    ['12x12.solution.csv', '12x12.csv'],
    ['12x12.csv.out', '12x12.csv'],
    ['alice-12x12_v2.txt', '12x12.csv'],
    ['run/12x12/output.txt', '12x12.csv'],
    ['12x12_6.out', '12x12_6.csv'],
    ['12.out', '12.csv'],
    ['output3.txt', 'input3.txt'],
    ['003.ans', 'input3.txt'],
    ['out4.txt', 'grid4.csv'],
    ['case.out.5', 'case.in.5'],
    ['7.out', 'big/7/input.txt'],
    ['e\u0301te\u0301.out', 'Été.csv'],
    ['12x12_8.out', ''],
    ['112x12.out', ''],
    ['lake4.out', ''],
    ['v2.out', ''],
    ['12x12/ann.txt', '12x12.csv'],
    ['12x12/20231234.txt', '12x12.csv'],
    ['12x12/12.out', '12.csv'],
    ['week 2/notes.txt', ''],
    ['output.txt', ''],
  ])('%s answers "%s"', (answer, puzzle) => expect(match(CONTEST, answer)).toBe(puzzle));

  test.each([
    ['a.csv a.txt', 'a.solution.csv', 'a.csv'],
    ['a.csv a.txt', 'a.txt.out', 'a.txt'],
    ['a.csv a.txt', 'a.out', 'a.csv a.txt'],
    ['a.csv A.csv', 'A.out', 'A.csv'],
    ['1.in hard/1.in', '1.out', '1.in'],
    ['easy/1.in hard/1.in', 'hard/1.out', 'hard/1.in'],
    ['input.txt', 'output.txt', 'input.txt'],
  ])('among %s, %s answers %s', (puzzles, answer, expected) => expect(match(puzzles, answer)).toBe(expected));
});

/** Each set as its name and its files for each puzzle, and then each file that is unpaired or skipped. */
async function pair(puzzles: string, answers: string, chosen: string, others: Record<string, string> = {}) {
  const holding = (paths: string, text: string) => paths.split(' ').map((path) => [path, text]);
  const files: Record<string, string> = Object.fromEntries([...holding(puzzles, GRID), ...holding(answers, MOVES)]);
  Object.assign(files, others);
  const entry = (address: string) => ({ name: posix.basename(address), address, isFolder: !(address in files) });
  const addresses: Addresses<string> = {
    async list(folder) {
      const below = Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(below.map((path) => path.split('/', folder.split('/').length + 1).join('/')))].map(entry);
    },
    head: async (file) => ({ content: files[file] }),
    pathOf: (address) => `/${address}`,
    folderOf: posix.dirname,
    below: posix.join,
  };
  const [root, ...rest] = chosen.split(' ').map(entry);
  const { sets, unpaired, skipped } = await pairAnswers(root, rest, addresses);
  return [
    ...sets.map(({ address, files }) => `${address}: ${files.map((each) => each.join('|') || '-').join(' ')}`),
    ...unpaired.map(({ file, reason }) => `unpaired ${file} (${reason})`),
    ...skipped.map(({ address, reason }) => `${reason} ${address}`),
  ];
}

describe('a folder of puzzles', () => {
  test('gets a set for each folder, and a reason for each file that is left out', async () => {
    const answers = 'a/1.out a/1_old.out a/1.log a/9.out b/2.out b/2.txt';
    expect(
      await pair('p/1.csv p/2.csv a/2.csv', answers, 'p a b a', { 'p/notes.txt': 'Hello', 'a/notes': 'Hello' }),
    ).toEqual([
      'a: a/1.out -',
      'a/*old: a/1_old.out -',
      'b: - b/2.out|b/2.txt',
      'unpaired a/9.out (unmatched)',
      'isPuzzle a/2.csv',
      'noAnswer a/1.log',
      'unmatched a/notes',
      'noPuzzle p/notes.txt',
    ]);
  });

  test.each([
    ['a class', 'c/ann/1.out c/bob/1.out', 'p c', ['c/ann: c/ann/1.out -', 'c/bob: c/bob/1.out -']],
    ['two who answer different puzzles', 'c/x/1.out c/y/2.out', 'p c', ['c/x: c/x/1.out -', 'c/y: - c/y/2.out']],
    [
      'one program’s project',
      'c/out/1.out c/out/2.out c/src/a.py',
      'p c',
      ['c: c/out/1.out c/out/2.out', 'noAnswer c/src/a.py'],
    ],
    ['a folder for each puzzle', 'c/1/output.txt c/2/.keep', 'p c', ['c: c/1/output.txt -']],
    ['files chosen one by one', 'a/1.out a/1.ans a/2.out', 'p a/1.out a/2.out', ['a: a/1.out a/2.out']],
    ['answers beside the puzzles', 'p/1.txt p/2.solution.csv', 'p p', ['p: p/1.txt p/2.solution.csv']],
  ])('pairs %s', async (_, answers, chosen, expected) => {
    expect(await pair('p/1.csv p/2.csv', answers, chosen)).toEqual(expected);
  });

  test.each([
    ['c/ann_1.txt c/ann_2.txt c/bob_1.txt', ['c/ann*: c/ann_1.txt c/ann_2.txt', 'c/bob*: c/bob_1.txt -']],
    ['c/1_v1.out c/1_v2.out c/2_v2.out', ['c/*v1: c/1_v1.out -', 'c/*v2: c/1_v2.out c/2_v2.out']],
    ['c/1/ann.txt c/1/bob.txt c/2/bob.txt', ['c/*ann: c/1/ann.txt -', 'c/*bob: c/1/bob.txt c/2/bob.txt']],
    ['c/s7_1.txt c/s8_1.txt c/s8_2.txt', ['c/s*7*: c/s7_1.txt -', 'c/s*8*: c/s8_1.txt c/s8_2.txt']],
    ['c/al_70_1 c/al_71_2 c/bo_72_1', ['c/al*: c/al_70_1 c/al_71_2', 'c/bo*: c/bo_72_1 -']],
    ['c/zip/ann/1.out c/zip/bob/1.out', ['c/zip/ann: c/zip/ann/1.out -', 'c/zip/bob: c/zip/bob/1.out -']],
    [
      'c/1_mon.out c/1_tue.out c/2_wed.out',
      ['c/*mon: c/1_mon.out -', 'c/*tue: c/1_tue.out -', 'c/*wed: - c/2_wed.out'],
    ],
    ['c/1.out c/ann_1.txt c/bob_1.txt', ['c: c/1.out -', 'c/ann*: c/ann_1.txt -', 'c/bob*: c/bob_1.txt -']],
    ['c/kim_a_1 c/kim_b_2 c/lee_1', ['c/kim*a*: c/kim_a_1 -', 'c/kim*b*: - c/kim_b_2', 'c/lee*: c/lee_1 -']],
    ['c/1/1.out c/1/2.out c/2/.keep', ['c/1: c/1/1.out c/1/2.out', 'c/2: - -']],
    ['c/a/1.out c/a/2_final.out c/a/mine/.keep c/b/.keep', ['c/a: c/a/1.out c/a/2_final.out', 'c/b: - -']],
    ['c/g/a/1.out c/g/b/2.out c/h/d/1.out', ['c/g/a: c/g/a/1.out -', 'c/g/b: - c/g/b/2.out', 'c/h: c/h/d/1.out -']],
    ['c/ann_1.out c/ann_1.txt', ['c: c/ann_1.out|c/ann_1.txt -']],
  ])('tells the authors of %s', async (answers, expected) => {
    expect(await pair('p/1.csv p/2.csv', answers, 'p c')).toEqual(expected);
  });

  test('misses the answers of a student whose folder has none', async () => {
    const answers = 'c/ann/1.out c/bob/mine.txt c/cy/out/1.out c/dee/.keep c/__MACOSX/ann/._1.out';
    expect(await pair('c/p/1.csv', answers, 'c/p c')).toEqual([
      'c/ann: c/ann/1.out',
      'c/bob: -',
      'c/cy: c/cy/out/1.out',
      'c/dee: -',
      'unpaired c/bob/mine.txt (unmatched)',
    ]);
  });

  test.each(['p a', 'p a/x/1.out a/y/1.out'])('may be mirrored by its answers: %s', async (chosen) => {
    expect(await pair('p/x/1.in p/y/1.in', 'a/x/1.out a/y/1.out', chosen)).toEqual(['a: a/x/1.out a/y/1.out']);
  });

  test.each([
    ['p/1.txt', 'p p', 'p: p/1.txt'],
    ['p/mine/1.txt', 'p p/mine', 'p/mine: p/mine/1.txt'],
    ['p/1.out', 'p p', 'p: p/1.out'],
  ])('does not take the long line of moves in %s for a grid', async (answer, chosen, expected) => {
    const moves = Array.from({ length: 3000 }, (_, move) => ((move * move) % 7) % 4).join();
    expect(await pair('p/1.csv', answer, chosen, { [answer]: moves })).toEqual([expected]);
  });
});

describe('one puzzle', () => {
  test('takes every file, whatever its name, but not itself or saved scores', async () => {
    const scores = 'puzzle,index,set,answer,status,moves,best,lower_bound,excess,days,claimed_days,mistake_move,remark';
    const others = { 'c/empty': '', 'c/scores.csv': `\ufeff${scores}\r\n` };
    expect(await pair('c/1.csv', 'c/ann.txt c/1.out', 'c/1.csv c c/1.csv c/ann.txt', others)).toEqual([
      'c/1.out: c/1.out',
      'c/ann.txt: c/ann.txt',
      'c/empty: c/empty',
    ]);
  });

  test('of a contest takes only its own answers, and misses one that is not there', async () => {
    expect(await pair('p/1.csv p/2.csv', 'a/1.out a/2.out b/2.out', 'p/1.csv a b')).toEqual([
      'a/1.out: a/1.out',
      'b: -',
      'unpaired a/2.out (ofAnother)',
      'unpaired b/2.out (ofAnother)',
    ]);
  });

  test.each([
    ['c/ann/a.txt c/bob/a.py c/cy/out/a.txt', ['c/ann/a.txt', 'c/bob', 'c/cy/out/a.txt']],
    ['c/ann/a.txt c/bob/a.py c/cy/.keep', ['c/ann/a.txt', 'c/bob', 'c/cy']],
    ['c/s1.txt c/s2.txt c/s3.txt c/s4.txt', ['c/s1.txt', 'c/s2.txt', 'c/s3.txt', 'c/s4.txt']],
    ['c/ann.txt c/bob.txt c/tools/a.py', ['c/ann.txt', 'c/bob.txt']],
    ['c/1/ann.txt c/1/bob.txt c/2/ann.txt', ['c/1/ann.txt', 'c/1/bob.txt']],
  ])('has a row for each student among %s', async (answers, expected) => {
    const sets = (await pair('p/1.csv p/2.csv', answers, 'p/1.csv c')).filter((line) => line.includes(':'));
    expect(sets.map((line) => line.split(':')[0])).toEqual(expected);
  });
});

describe('however answers are named and foldered', () => {
  const word = fc.constantFrom('1', '2', '3', '02', 'ann', 'bob', 'v2', 'out', 'easy', 'src', '김', '20231234');
  const words = fc.array(word, { minLength: 1, maxLength: 3 });
  const file = fc
    .tuple(fc.array(word, { maxLength: 3 }), words, fc.constantFrom('_', '', '-'), fc.constantFrom('.txt', '.out'))
    .map(([folders, name, joint, extension]) => [...folders, name.join(joint) + extension].join('/'));
  const files = fc.uniqueArray(file, { minLength: 1, maxLength: 8 });
  const PUZZLES = 'p/1.csv p/2.csv p/easy/2.csv p/easy/3.csv';
  const root = fc.constantFrom('p', 'p/1.csv');

  test('each is in the table once', () =>
    fc.assert(
      fc.asyncProperty(files, root, fc.boolean(), async (names, puzzles, areChosen) => {
        const paths = names.map((name) => `c/${name}`);
        const lines = await pair(PUZZLES, paths.join(' '), `${puzzles} ${areChosen ? paths.join(' ') : 'c'}`);
        const shown = lines.flatMap((line) => /(?:: |^unpaired )(.*)/.exec(line)?.[1].match(/c\/[^ |]+/g) ?? []);
        expect(shown.sort()).toEqual(paths.sort());
      }),
      { numRuns: 200 },
    ));

  test('each student’s folder is in it, and shares a total with no other', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.oneof(files, fc.constant(['main.py'])), { minLength: 2, maxLength: 4 }),
        async (all) => {
          const students = all.map((_, at) => `c/student${'abcd'[at]}`);
          const paths = all.flatMap((names, at) => names.map((name) => `${students[at]}/${name}`));
          const sets = (await pair(PUZZLES, paths.join(' '), 'p c')).filter((line) => line.includes(':'));
          const owners = sets.map((line) => [...new Set(line.match(/c\/student./g))].join());
          expect([...new Set(owners)]).toEqual(students);
        },
      ),
      { numRuns: 150 },
    ));
});
