// Which language the command speaks. It is settled before the arguments are parsed, since their help and errors need it.
import { Option } from 'commander';
import { IS_WINDOWS } from '../host/platform';
import { LANGUAGES, languageOf, t, type Language } from '../words/language';

/** Programs read what these print, so such a run is the same in every language. */
const FOR_PROGRAMS = ['--json', '--csv'];

export function languageFor(argv: readonly string[]): Language {
  const options = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  if (options.some((each) => FOR_PROGRAMS.includes(each))) return 'en';
  const words = options.flatMap((each) => (each.startsWith('--lang=') ? each.split('=') : each));
  return languageOf(words.includes('--lang') ? (words[words.lastIndexOf('--lang') + 1] ?? '') : systemLocale());
}

export function languageOption(): Option {
  return new Option('--lang <language>', t('command.language')).choices(LANGUAGES);
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return LC_ALL || LC_MESSAGES || LANG || (IS_WINDOWS ? Intl.DateTimeFormat().resolvedOptions().locale : '');
}
