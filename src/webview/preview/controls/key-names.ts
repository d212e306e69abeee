// Which of the preview's keys was pressed, on any keyboard layout. A key goes by the character that it types, and by its
// place only where the layout gives no other way to reach it.

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

/** What the keys beside the letters type on a US keyboard. */
const US_PUNCTUATION: Record<string, string | undefined> = {
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

/** Keys that stand in for one that their layout hides, by their place and what they type. */
const STAND_INS: Record<string, string | undefined> = {
  // AZERTY has its minus on the 6, and its full stop above the semicolon.
  'Minus )': '-',
  'Comma ;': '.',
  // Hebrew has no letter on the Q or the W, nor Greek on the Q.
  'KeyQ /': 'q',
  'KeyQ ;': 'q',
  "KeyW '": 'w',
};

/**
 * The key's name in lower case. Keys with Ctrl, Cmd or Alt are left to VS Code and have no name, except undo and redo,
 * which count as U and R, and save.
 */
export function keyOf(press: KeyPress): string {
  if (typesCharacter(press)) return press.key.toLowerCase();
  if (press.altKey) return '';
  const key = nameOf(press);
  if (!press.ctrlKey && !press.metaKey) return key;
  if (key === 's' && !press.shiftKey) return 'save';
  if (key === 'z') return press.shiftKey ? 'r' : 'u';
  return key === 'y' && !press.shiftKey ? 'r' : '';
}

/** Many layouts need AltGr for brackets. A Mac has Option instead, which it reports as Alt. */
function typesCharacter(press: KeyPress): boolean {
  return press.getModifierState('AltGraph') || (press.altKey && !press.metaKey && /^[[\]]$/.test(press.key));
}

function nameOf({ key, code, shiftKey }: KeyPress): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  // French and Czech layouts type digits only with Shift. With Shift, others type + and = there.
  if (digit && !shiftKey) return digit;
  const usKey = /^Key([A-Z])$/.exec(code)?.[1] ?? US_PUNCTUATION[code];
  const standIn = shiftKey ? undefined : STAND_INS[`${code} ${key}`];
  return (standIn ?? (usKey && isOtherScript(key) ? usKey : key)).toLowerCase();
}

/** An input method that takes a key for itself, as Korean's does, reports it as Process. */
function isOtherScript(key: string): boolean {
  return key === 'Process' || /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u.test(key);
}
