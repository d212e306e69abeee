// What Judge This Program asks the first time: the puzzle, the input, the output and the command.
import type { Commands } from '../api/judge/languages';
import type { Setup } from '../api/judge/setup';
import type { ProgramLimits } from '../core/judge/execution';
import { GIVEN_FORMATS, textToGive } from '../core/judge/given';
import { message } from '../core/message';
import { t } from './language';
import type { ChoiceQuestion, Question, TextQuestion } from './question';

type Side = 'input' | 'output';

const SIDES = {
  input: {
    prompt: 'judgeSetup.inputWay',
    stream: 'judgeSetup.standardInput',
    examples: ['input()', 'cin', 'scanf', 'System.in', '/dev/stdin'],
    usualName: 'input.txt',
    namePrompt: 'judgeSetup.inputName',
  },
  output: {
    prompt: 'judgeSetup.outputWay',
    stream: 'judgeSetup.standardOutput',
    examples: ['print', 'cout', 'printf', 'System.out'],
    usualName: 'output.txt',
    namePrompt: 'judgeSetup.outputName',
  },
} as const;

const EXAMPLE = { kind: 'grid', rows: 2, columns: 2, cells: Float64Array.of(1, 2, 2, 3) } as const;

/** Each offers what `setup` has. A command that is left as the `usual` one is not kept. */
export function questionsOnSetup(setup: Setup, usual: Commands | undefined, asksFormat: boolean): Question<Setup>[] {
  const [input, output] = (['input', 'output'] as const).map((side) => {
    const name = setup[side];
    const way = wayQuestion(setup, side);
    return name === undefined ? [way] : [way, textQuestion(t(SIDES[side].namePrompt), side, name)];
  });
  const format = asksFormat && setup.kind === 'grid' ? [formatQuestion(setup)] : [];
  const build = setup.build ?? usual?.build;
  const building = build
    ? [textQuestion(t('judgeSetup.build', { build: '{build}' }), 'build', build, usual?.build)]
    : [];
  return [kindQuestion(setup), ...input, ...format, ...output, ...building, runQuestion(setup, usual)];
}

/** Each program's command and input are worked out, so at first only the puzzle is asked. */
export function questionsOnClass(setup: Setup, asksAll = false): Question<Setup>[] {
  const kind = { ...kindQuestion(setup), prompt: t('judgeSetup.whichPuzzleOfAll') };
  if (!asksAll) return [kind];
  return [kind, ...(setup.kind === 'grid' ? [formatQuestion(setup)] : []), leniencyQuestion(setup)];
}

function leniencyQuestion({ lenient = false }: Setup): ChoiceQuestion<Setup> {
  return {
    prompt: t('judgeSetup.mayPrintMore'),
    choices: [
      {
        label: t('judgeSetup.strict'),
        description: t('judgeSetup.strictRule'),
        isUsual: !lenient,
        answer: { lenient: undefined },
      },
      {
        label: t('judgeSetup.lenient'),
        description: t('judgeSetup.lenientRule'),
        isUsual: lenient,
        answer: { lenient: true },
      },
    ],
  };
}

export function questionsOnLimits(setup: Setup, usual: ProgramLimits): Question<Setup>[] {
  const question = (part: 'limit' | 'memory', prompt: string): TextQuestion<Setup> => ({
    prompt,
    value: String(setup[part] ?? ''),
    parse(text) {
      if (text.trim() === '') return { value: { [part]: undefined } };
      const limit = Number(text.replace(/,(?=\d\d?\s*$)/, '.'));
      return limit > 0 && limit < Infinity ? { value: { [part]: limit } } : { error: message('setupNeedsLimit', {}) };
    },
  });
  return [
    question('limit', t('judgeSetup.timeLimit', { usual: usual.seconds })),
    question('memory', t('judgeSetup.memoryLimit', { usual: usual.megabytes })),
  ];
}

function kindQuestion({ kind, optimal = false }: Setup): ChoiceQuestion<Setup> {
  const choices = [
    {
      label: t('judgeSetup.lake'),
      description: t('judgeSetup.lakeRule'),
      answer: { kind: 'lake', optimal: undefined },
    },
    {
      label: t('judgeSetup.grid'),
      description: t('judgeSetup.gridRule'),
      answer: { kind: 'grid', optimal: undefined },
    },
    {
      label: t('judgeSetup.optimalGrid'),
      description: t('judgeSetup.optimalGridRule'),
      answer: { kind: 'grid', optimal: true },
    },
  ] as const;
  return {
    prompt: t('judgeSetup.whichPuzzle'),
    choices: choices.map((choice) => ({
      ...choice,
      isUsual: choice.answer.kind === kind && (choice.answer.optimal ?? false) === optimal,
    })),
  };
}

function wayQuestion(setup: Setup, side: Side): ChoiceQuestion<Setup> {
  const { prompt, stream, examples, usualName } = SIDES[side];
  const [name, placeholder] = [setup[side], `{${side}}`];
  // A command of the user's own holds the paths itself.
  const part = setup.run === undefined ? 'arguments' : 'run';
  const words = setup[part] ?? '';
  const takesPath = words.includes(placeholder);
  const bare = words.replace(new RegExp(`(^| )\\{${side}\\}`), '').trim() || undefined;
  const added =
    side === 'input' && words.includes('{output}')
      ? words.replace('{output}', '{input} {output}')
      : `${words} ${placeholder}`;
  return {
    prompt: t(prompt),
    choices: [
      {
        label: t(stream),
        description: examples.join(', '),
        isUsual: !name && !takesPath,
        answer: { [part]: bare, [side]: undefined },
      },
      {
        label: t('judgeSetup.argumentFile'),
        description: t('judgeSetup.inCommand', { placeholder }),
        isUsual: !name && takesPath,
        answer: { [part]: takesPath ? words : added.trim(), [side]: undefined },
      },
      {
        label: t('judgeSetup.fixedFile'),
        description: name ?? t('judgeSetup.suchAs', { name: usualName }),
        isUsual: name !== undefined,
        answer: { [part]: bare, [side]: name ?? usualName },
      },
    ],
  };
}

function formatQuestion({ give = 'grid' }: Setup): ChoiceQuestion<Setup> {
  return {
    prompt: t('judgeSetup.whichFormat'),
    choices: GIVEN_FORMATS.map((format) => ({
      label: format,
      description: textToGive(EXAMPLE, format)!.trim().replaceAll('\n', ' / '),
      isUsual: format === give,
      answer: { give: format === 'grid' ? undefined : format },
    })),
  };
}

/** What follows the usual command is kept as its arguments. */
function runQuestion(setup: Setup, usual: Commands | undefined): TextQuestion<Setup> {
  const prompt = t(usual ? 'judgeSetup.run' : 'judgeSetup.runUnknown', { source: '{source}' });
  const usualRun = usual?.run ?? '{source}';
  const parse: TextQuestion<Setup>['parse'] = (text) => {
    const command = text.trim();
    if (!command) return { error: message('setupNeedsText', {}) };
    if (!`${command} `.startsWith(`${usualRun} `)) return { value: { run: command, arguments: undefined } };
    return { value: { run: undefined, arguments: command.slice(usualRun.length).trim() || undefined } };
  };
  return { prompt, value: [setup.run ?? usualRun, setup.arguments].filter(Boolean).join(' '), parse };
}

function textQuestion(prompt: string, part: Side | 'build', value: string, usual?: string): TextQuestion<Setup> {
  const parse: TextQuestion<Setup>['parse'] = (text) => {
    const answer = text.trim();
    return answer
      ? { value: { [part]: answer === usual ? undefined : answer } }
      : { error: message('setupNeedsText', {}) };
  };
  return { prompt, value, parse };
}
