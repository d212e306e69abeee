// The layout of `--help`.
import { Help } from 'commander';
import { widthInColumns } from '../core/text-width';
import { t } from '../words/language';

/** What a command's help says below its options. */
export interface HelpNotes {
  readonly paragraphs: readonly string[];
  readonly examples: readonly string[];
  readonly exitCodes?: Readonly<Record<number, string>>;
}

const layout = Object.assign(new Help(), { displayWidth: widthInColumns });

/** For `addHelpText`. Give that a function, so that only a run that shows the notes words them. */
export function helpNotes({ paragraphs, examples, exitCodes }: HelpNotes): string {
  const codes = Object.entries(exitCodes ?? {}).map(([code, meaning]) => layout.formatItem(code, 3, meaning, layout));
  const blocks = [
    ...paragraphs.map((paragraph) => layout.boxWrap(paragraph, 80)),
    [t('command.examples'), ...examples.map((example) => `  ${example}`)].join('\n'),
    ...(exitCodes ? [[t('command.exitStatus'), ...codes].join('\n')] : []),
  ];
  return `\n${blocks.join('\n\n')}`;
}
