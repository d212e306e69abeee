// Small real programs, each with the verdict that an online judge gave to its kind. They are judged on LXL, whose day is 1.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { installedName } from '../../../src/host/judge/tools';
import { IS_WINE } from '../../setup/system';
import { usePythonAndCompiler } from '../../setup/tools';
import { CLI, cwd, given, GRID, jsonLines, run } from './command';

const IS_WINDOWS = process.platform === 'win32';

beforeAll(usePythonAndCompiler);
beforeEach(() => given({ 'a.txt': '1 3\nLXL\n' }));

function judge(name: string, source: string | Buffer, ...rest: string[]) {
  given({ [name]: '' });
  fs.writeFileSync(path.join(cwd, name), source);
  const files = rest.some((word) => word.endsWith('.csv')) ? [] : ['a.txt'];
  const { status, stdout, stderr } = run('judge', '--json', '--run', name, ...files, ...rest);
  const cases = stdout ? jsonLines(stdout) : [];
  return { status, stderr, ...cases.pop(), cases, first: cases[0] };
}

// Wine has no .NET, with which Windows measures.
describe.skipIf(IS_WINE)('limits', () => {
  const working = (seconds: number) => `import time\nwhile time.process_time() < ${seconds}: pass`;

  test('waiting is not working', () => {
    const { first, summary } = judge('a.py', 'import time\ntime.sleep(1.2)\nprint(1)', '--limit', '1');
    expect(first).toMatchObject({ verdict: 'accepted', cpuSeconds: expect.toSatisfy((seconds) => seconds < 1) });
    expect(summary).toMatchObject({ limit: 1, memoryLimit: 544, language: 'python' });
  });

  test('the work of a child counts, and a right answer that is somewhat late is told as one', () => {
    given({ 'child.py': working(0.6) });
    const parent = 'import subprocess, sys\nsubprocess.run([sys.executable, "child.py"])\nprint(1)';
    const { status, first } = judge('a.py', parent, '--limit', '0.5');
    expect([status, first.verdict]).toEqual([1, 'timeout']);
    expect(first.message).toMatch(/the right answer, but in [\d.]+ s against 0.5 s/);
  });

  test('the peak of memory counts', () => {
    const { status, first } = judge(
      'a.py',
      'import time\nv = b"x" * (99 << 20)\ntime.sleep(0.5)\nprint(1)',
      '--memory',
      '64',
    );
    expect([status, first.verdict]).toEqual([1, 'memory']);
    expect(first.megabytes).toSatisfy((megabytes) => megabytes > 99 && megabytes < 140);
  });

  test('a program that runs away with memory is ended', () => {
    const hoarding = 'import time\nv = []\nfor _ in range(400):\n  v.append(b"x" * (5 << 20))\n  time.sleep(0.005)';
    const { first } = judge('a.py', hoarding, '--memory', '64', '--limit', '600');
    expect(first).toMatchObject({ verdict: 'memory', message: expect.stringContaining('ended far above its 64 MB') });
  });
});

describe('runs as on Baekjoon', () => {
  const DEEP_PYTHON = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def deep(n): return deep(n - 1) if n else 1
print(deep(40000))`;
  const readsFrom = (file: string) => `console.log(+require('fs').readFileSync(${file}, 'utf8').includes('LXL'))`;

  test.each([
    ['deep recursion in Node', 'a.js', 'const deep = (n) => (n ? deep(n - 1) : 1); console.log(deep(100000));'],
    ['deep recursion in Python', 'a.py', DEEP_PYTHON],
    [
      'readline',
      'a.js',
      "require('readline').createInterface(process.stdin).on('line', (line) => line === 'LXL' && console.log(1))",
    ],
    ['/dev/stdin', 'a.js', readsFrom("'/dev/stdin'")],
    ['./dev/stdin', 'a.js', readsFrom("'./dev/stdin'")],
    ['a file for other systems', 'a.js', readsFrom("process.platform === 'linux' ? '/dev/stdin' : 'mine.txt'")],
    [
      'TypeScript',
      'a.ts',
      "import * as fs from 'fs';\nconst size: number = fs.readFileSync(0).length;\nconsole.log(size - 7);",
    ],
    [
      'any character on standard error',
      'a.py',
      'import sys\nsys.stderr.reconfigure(errors="strict")\nprint("█", file=sys.stderr)\nprint(1)',
    ],
    ['a comment in CP949', 'a.py', Buffer.from('# \xb9\xe9\xc1\xb6\nprint(1)', 'latin1')],
  ])('%s', (_, name, source) => {
    expect(judge(name, source, '--limit', '600').first).toMatchObject({ verdict: 'accepted' });
  });

  test('C++ with a large local array and ONLINE_JUDGE, for a user with a Korean name', () => {
    given({
      '백조/임시/.keep': '',
      '백조/day.h': 'const int DAY = 1;',
      '백조/호수.cpp': `#include <bits/stdc++.h>
        #include "day.h"
        int main() {
        #ifdef ONLINE_JUDGE
          volatile int seen[1500][1500]{};
          std::cout << DAY + seen[0][0];
        #endif
        }`,
    });
    const temporary = path.join(cwd, '백조/임시');
    const env = { ...process.env, TMPDIR: temporary, TMP: temporary, TEMP: temporary };
    const command = [CLI, 'judge', 'a.txt', '--limit', '600', '--run', '백조/호수.cpp'];
    const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, env, encoding: 'utf8' });
    expect(stdout + stderr).toContain('Passed: 1 accepted.');
  });

  test.runIf(installedName('javac'))('Java with deep recursion, CP949 and its class after an import', () => {
    const main = 'public static void main(String[] a) { System.out.println(deep(500000)); }';
    const text = `// \xb9\xe9\nimport java.util.*; public class Main { static int deep(int n) { return n == 0 ? 1 : deep(n - 1); } ${main} }`;
    expect(judge('p3197.java', Buffer.from(text, 'latin1'), '--limit', '600').first.verdict).toBe('accepted');
  });
});

describe.runIf(IS_WINDOWS)('on Windows', () => {
  test('a program gets pipes and a hidden window, without which each case would open a console', () => {
    const source = `#include <windows.h>
      #include <stdio.h>
      int main(void) {
        int pipes = 0;
        for (int stream = 10; stream <= 12; stream++) pipes += GetFileType(GetStdHandle(-stream)) == FILE_TYPE_PIPE;
        printf("%d", pipes == 3 && !IsWindowVisible(GetConsoleWindow()));
      }`;
    expect(judge('a.c', source, '--limit', '600').first.verdict).toBe('accepted');
  });

  test('a batch file is a program', () => {
    expect(judge('my lake.cmd', '@echo 1\r\n', '--limit', '600').first.verdict).toBe('accepted');
  });
});

describe('a failure names its cause', () => {
  test('exit code 1 through a shell is a crash, and no missing command', () => {
    given({ 'a.js': 'process.exit(1)' });
    const { status, stdout } = run('judge', 'a.txt', '--limit', '600', '--run', 'node a.js < {input}');
    expect([status, stdout]).toEqual([1, expect.stringContaining('Crashed: exit code 1')]);
  });

  test('a syntax error is no failure on a lake', () => {
    const { status, stderr, cases } = judge('a.py', 'day = 1\nif day\n  print(day)');
    expect([status, cases]).toEqual([2, []]);
    expect(stderr).toMatch(/error: The program does not compile: SyntaxError on line 2/);
  });

  test('a language that is not known', () => {
    expect(judge('a.swift', 'print(1)').stderr).toContain('a.swift is in a language that the judge does not know');
  });

  test('a missing file', () => {
    const { counterexample } = judge('a.py', 'print(len(open("LAKE.in").read()) - 7)');
    expect(counterexample.message).toMatch(/^Crashed: FileNotFoundError on line 1/);
    expect(counterexample.advice).toBe('Its source seems to read LAKE.in. Add --input LAKE.in.');
  });

  test('another format, which --give then gives', () => {
    given({ 'a.csv': GRID.replaceAll(',', ';') });
    const source = `import sys
rows, columns, colours, *cells = map(int, sys.stdin.read().split())
assert len(cells) == rows * columns
print(*list(range(1, colours + 1)) * len(cells), sep="\\n")`;
    const { counterexample } = judge('a.py', source, 'a.csv');
    expect(counterexample).toMatchObject({
      rewritten: true,
      advice: expect.stringMatching(/given ".*Add --give sized\.$/),
    });
    expect(judge('a.py', source, 'a.csv', '--give', 'sized').status).toBe(0);
  });
});

test('a broken case is reported, and the others are judged', () => {
  given({ 'long.txt': '2 3\nLXL\nXXXX\n' });
  const { status, stderr, summary } = judge('a.js', 'console.log(1)', 'long.txt', '--limit', '600');
  expect([status, summary]).toMatchObject([2, { accepted: 1, broken: 1 }]);
  expect(stderr).toMatch(/^long\.txt:3:\d+: error/);
});

test('a grid of the user’s that the format cannot hold is reported, and the run does not pass', () => {
  given({ 'square.csv': '1,2\n2,2\n', 'wide.csv': '1,2,2\n2,2,2\n' });
  const { status, stderr, summary } = judge('a.js', 'console.log(2)', 'square.csv', 'wide.csv', '--give', 'side');
  expect([status, summary]).toMatchObject([2, { accepted: 1, broken: 1 }]);
  expect(stderr).toMatch(/^wide\.csv: error: This grid of 2×3 cannot be written in the format side/m);
  expect(run('judge', 'square.csv', 'wide.csv', '--run', 'a.js', '--give', 'side').stdout).toContain(
    'Incomplete: 1 accepted, 1 case could not be judged.',
  );
});

describe('nothing is left', () => {
  test('beside a file that Python imports', () => {
    given({ 'a.py': 'from day import DAY\nprint(DAY)', 'day.py': 'DAY = 1' });
    const env = { ...process.env, PYTHONDONTWRITEBYTECODE: undefined };
    const { status } = spawnSync(process.execPath, [CLI, 'judge', 'a.txt', '--run', 'a.py'], { cwd, env });
    expect([status, fs.readdirSync(cwd).sort()]).toEqual([0, ['a.py', 'a.txt', 'day.py']]);
  });

  test.skipIf(IS_WINDOWS)('of a compiler that does not clear up, as when it is stopped', () => {
    given({ 'a.c': '', 'bin/gcc': '#!/bin/sh\n: > "$TMPDIR/half.s"; echo halted; exit 1' });
    fs.chmodSync(path.join(cwd, 'bin/gcc'), 0o755);
    const env = { ...process.env, PATH: path.join(cwd, 'bin'), TMPDIR: fs.mkdtempSync(path.join(cwd, 'tmp')) };
    const { stderr } = spawnSync(process.execPath, [CLI, 'judge', 'a.txt', '--run', 'a.c'], { cwd, env });
    expect([String(stderr), fs.readdirSync(env.TMPDIR)]).toEqual([expect.stringMatching(/^halted/), []]);
  });
});
