// The layout of `--help`, with commander's own words taken from the catalogue.
import { Help, Option, type HelpConfiguration } from 'commander';
import { widthInColumns } from '../core/text-width';
import type { Key } from '../words/catalogue/catalogue';
import { t } from '../words/language';
import { languageOption } from './language';

/** What a command's help says below its options. */
export interface HelpNotes {
  readonly paragraphs: readonly string[];
  readonly examples: readonly string[];
  readonly exitCodes?: Readonly<Record<number, string>>;
}

const WIDTH = { usual: 80, most: 100 };
/** A longer list hides the other options. A wrong value still shows it. */
const MOST_CHOICES = 8;
/** commander breaks a line even at a no-break space, so this stands in for one meanwhile. */
const [NO_BREAK, STAND_IN] = ['\u00a0', '\ue000'];

const TITLES: Partial<Record<string, Key>> = {
  'Usage:': 'command.usage',
  'Arguments:': 'command.arguments',
  'Options:': 'command.options',
  'Commands:': 'command.commands',
};

const base = Object.assign(new Help(), { displayWidth: widthInColumns, minWidthToWrap: 20 });

export const HELP_LAYOUT = {
  minWidthToWrap: base.minWidthToWrap,
  displayWidth: widthInColumns,
  prepareContext(this: Help): void {
    this.helpWidth = Math.min(process.stdout.columns || WIDTH.usual, WIDTH.most);
  },
  boxWrap: (text, width) => base.boxWrap(text.replaceAll(NO_BREAK, STAND_IN), width).replaceAll(STAND_IN, NO_BREAK),
  styleTitle: (title) => (TITLES[title] ? t(TITLES[title]) : title),
  commandUsage: (command) => withPlaceholders(base.commandUsage(command)),
  subcommandTerm: (command) => command.name(),
  argumentTerm: (argument) => placeholder(argument.name()),
  optionTerm: ({ flags }) => withPlaceholders(flags),
  optionDescription: describeOption,
  /** `--lang` belongs to the program, but every command takes it. */
  visibleOptions({ options }): Option[] {
    const own = options.filter(({ hidden, long }) => !hidden && long !== '--lang');
    const general = [languageOption(), new Option('-h, --help', t('command.help'))];
    const isGrouped = own.some(({ helpGroupHeading }) => helpGroupHeading);
    return [...own, ...(isGrouped ? general.map((option) => option.helpGroup(t('command.moreOptions'))) : general)];
  },
} satisfies HelpConfiguration;

/** For `addHelpText`. Give that a function, so that only a run that shows the notes words them. */
export function helpNotes({ paragraphs, examples, exitCodes }: HelpNotes): string {
  const help = layout();
  return [
    ...paragraphs.map((paragraph) => `\n${help.boxWrap(paragraph, help.helpWidth!)}`),
    `\n${t('command.examples')}`,
    ...examples.map((example) => `  ${example}`),
    ...(exitCodes ? [helpList(t('command.exitStatus'), Object.entries(exitCodes))] : []),
  ].join('\n');
}

/** Also for `addHelpText`. */
export function helpList(title: string, items: readonly (readonly [term: string, meaning: string])[]): string {
  const help = layout();
  const width = Math.max(...items.map(([term]) => widthInColumns(term)));
  return ['', title, ...items.map(([term, meaning]) => help.formatItem(term, width, meaning, help))].join('\n');
}

/** What a value is called, such as the "seconds" of `--time <seconds>`. */
export function placeholder(name: string): string {
  return t(`placeholders.${name}` as Key);
}

function withPlaceholders(syntax: string): string {
  return syntax.replace(/(?<=[<[])[a-z]+/g, placeholder);
}

function layout(): Help {
  const help: Help = Object.assign(new Help(), HELP_LAYOUT);
  help.prepareContext({});
  return help;
}

function describeOption({ description: text, argChoices = [], defaultValue, defaultValueDescription }: Option): string {
  const choices = argChoices.length > MOST_CHOICES ? '' : argChoices.join(', ');
  const usual = defaultValueDescription ?? String(defaultValue ?? '');
  if (usual) return t(choices ? 'command.withBoth' : 'command.withDefault', { text, choices, usual });
  return choices ? t('command.withChoices', { text, choices }) : text;
}
