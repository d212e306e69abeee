// Help and usage errors, in this process. None of these command lines gets as far as a run.
import { afterEach, describe, expect, test } from 'vitest';
import { createProgram } from '../../../src/cli/program';
import { FORMAT_NAMES } from '../../../src/core/formats/format-names';
import { widthInColumns } from '../../../src/core/text-width';
import { LANGUAGES, speak, type Language } from '../../../src/words/language';

afterEach(() => speak('en'));

function said(language: Language, line: string): string {
  let text = '';
  const terminal = { printVerbatim: (all) => (text += all), tell: (one) => (text += `${one}\n`) };
  speak(language);
  expect(() => createProgram(() => terminal as never).parse(line.split(' '), { from: 'user' })).toThrow();
  return text;
}

const COMMANDS = ['solve', 'check', 'judge', 'generate grid', 'generate lake', 'import', 'trace', 'sheet'];
const HELP_LINES = ['--help', 'help generate', ...COMMANDS.map((command) => `${command} --help`)];

describe.each(HELP_LINES)('%s', (line) => {
  test.each(LANGUAGES)('in %s shows --lang, and its words fit 80 columns', (language) => {
    const help = said(language, line);
    const lines = help.split('\n').filter((each) => !each.includes('floodthaw '));
    expect(help).toMatch(/^ {2}--lang </m);
    expect(help).not.toContain('undefined');
    expect(lines.filter((each) => widthInColumns(each) > 80 || /^\s*[:;»]/.test(each))).toEqual([]);
  });

  test('in Korean has none of commander’s words', () => {
    expect(said('ko', line)).not.toMatch(/Usage|Options|Commands|Arguments|default|choices|display|[<[](?!MB)[a-z]/);
  });
});

test('the common options come first, and only a wrong --format lists the formats', () => {
  const help = said('en', 'solve --help');
  expect(help).toMatch(/Common options:[^]*--out[^]*--time[^]*More options:[^]*--threads[^]*--lang[^]*--help/);
  expect(help).not.toContain('numbered');
  expect(said('en', 'solve a --format x').match(/[\w-]+/g)).toEqual(expect.arrayContaining([...FORMAT_NAMES]));
});

test('descriptions begin in one column beside wide characters', () => {
  const starts = said('ko', 'solve --help').match(/^ {2}-.*? {2,}/gm)!;
  expect(new Set(starts.map(widthInColumns)).size).toBe(1);
});

test.each([
  ['solve', 'The argument “paths” is missing.'],
  ['judge', 'The option --run is required.'],
  ['solve a --time', 'The option --time needs a value.'],
  ["solve a --time it's", "“it's” is not a valid value for --time. Give a number from 0 to 1000000."],
  ['solve a --lang de', '“de” is not a valid value for --lang. Give en, fr or ko.'],
  ['solve a --out b --no-write', '--out cannot be used with --no-write.'],
  ['solve a --zzzzzz', 'There is no option “--zzzzzz”.'],
  ['solve a --jsn', 'There is no option “--jsn”. Did you mean --json?'],
  ['sheck', 'There is no command “sheck”. Did you mean check?'],
  ['solve a --form', 'There is no option “--form”. Did you mean --force or --format?'],
  ['import a b', 'This command takes at most 1 argument, but got 2.'],
  ['generate grid 5', 'This command takes no arguments, but got 1.'],
])('%s is refused in the catalogue’s words', (line, words) => {
  expect(said('en', line)).toBe(`error: ${words}\nAdd --help for usage.\n`);
  expect(said('ko', line)).toMatch(/^error: .*(다\.|요[.?])\n.*세요\.\n$/);
});
