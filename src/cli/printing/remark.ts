// What is said about a file. It is worded only as it is printed, since standard error and JSON may differ in language.
import type { Problem } from '../../core/formats/problem';
import { remarkOn } from '../../words/json';

interface OwnRemark {
  readonly severity: Problem['severity'];
  readonly words: () => string;
}

export type Remark = Problem | OwnRemark;

export function anError(words: () => string): Remark {
  return { severity: 'error', words };
}

export function aNote(words: () => string): Remark {
  return { severity: 'note', words };
}

export function worded(remark: Remark): ReturnType<typeof remarkOn> {
  return 'words' in remark ? { severity: remark.severity, message: remark.words() } : remarkOn(remark);
}
