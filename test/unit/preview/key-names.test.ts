import { describe, expect, test } from 'vitest';
import { keyOf } from '../../../src/webview/preview/controls/key-names';

/** `keys` is the modifiers and the event's `code`, as in "Shift+Digit1", and `typed` is its `key`. */
function press(keys: string, typed: string): string {
  const held = keys.split('+');
  return keyOf({
    key: typed,
    code: held.at(-1)!,
    shiftKey: held.includes('Shift'),
    ctrlKey: held.includes('Ctrl'),
    metaKey: held.includes('Cmd'),
    altKey: held.includes('Alt'),
    getModifierState: (modifier) => held.includes(modifier),
  });
}

const LAYOUTS: Record<string, [keys: string, typed: string, name: string][]> = {
  US: [
    ['KeyM', 'm', 'm'],
    ['Shift+KeyJ', 'J', 'j'],
    ['Space', ' ', ' '],
    ['Shift+ArrowLeft', 'ArrowLeft', 'arrowleft'],
    ['Minus', '-', '-'],
    ['Shift+Equal', '+', '+'],
    ['Shift+Digit1', '!', '!'],
    ['BracketLeft', '[', '['],
    ['Semicolon', ';', ';'],
    ['Numpad4', '4', '4'],
    ['Numpad4', 'ArrowLeft', 'arrowleft'],
    ['Ctrl+KeyZ', 'z', 'u'],
    ['Cmd+Shift+KeyZ', 'z', 'r'],
    ['Ctrl+KeyY', 'y', 'r'],
    ['Cmd+KeyS', 's', 'save'],
    ['Ctrl+Digit1', '1', ''],
    ['Alt+Digit1', '1', ''],
    ['Alt+KeyF', 'f', ''],
    ['Ctrl+BracketLeft', '[', ''],
    ['Cmd+Alt+BracketLeft', '[', ''],
  ],
  'French, on Windows and Linux': [
    ['Digit6', '-', '6'],
    ['Shift+Digit6', '6', '6'],
    ['Minus', ')', '-'],
    ['NumpadSubtract', '-', '-'],
    ['Equal', '=', '='],
    ['AltGraph+Digit5', '[', '['],
    ['Ctrl+Alt+AltGraph+Minus', ']', ']'],
    ['Semicolon', 'm', 'm'],
    ['KeyM', ',', ','],
    ['Comma', ';', '.'],
    ['Shift+Comma', '.', '.'],
    ['Ctrl+KeyW', 'z', 'u'],
    ['Ctrl+KeyZ', 'w', ''],
  ],
  'French, on a Mac': [
    ['Alt+Shift+Digit5', '[', '['],
    ['Alt+Shift+Minus', ']', ']'],
    ['Alt+Digit5', '{', ''],
    ['Equal', '-', '-'],
    ['Shift+Slash', '+', '+'],
  ],
  German: [
    ['Alt+Digit5', '[', '['],
    ['Alt+Digit6', ']', ']'],
    ['AltGraph+Digit8', '[', '['],
    ['Ctrl+Alt+Digit9', ']', ']'],
    ['Shift+Digit0', '=', '='],
    ['BracketRight', '+', '+'],
    ['Slash', '-', '-'],
    ['Shift+Comma', ';', ';'],
    ['BracketLeft', 'ü', 'ü'],
    ['Ctrl+KeyY', 'z', 'u'],
  ],
  Swiss: [['Shift+Digit1', '+', '+']],
  Korean: [
    ['KeyM', 'ㅡ', 'm'],
    ['Shift+KeyJ', 'ㅓ', 'j'],
    ['KeyP', 'Process', 'p'],
    ['Cmd+KeyZ', 'ㅋ', 'u'],
  ],
  Russian: [
    ['KeyF', 'а', 'f'],
    ['BracketRight', 'ъ', ']'],
    ['Period', 'ю', '.'],
    ['Ctrl+KeyZ', 'я', 'u'],
  ],
  Hebrew: [
    ['KeyQ', '/', 'q'],
    ['KeyW', "'", 'w'],
  ],
  Greek: [['KeyQ', ';', 'q']],
  Dvorak: [
    ['KeyY', 'f', 'f'],
    ['KeyW', ',', ','],
    ['Minus', '[', '['],
  ],
};

describe.each(Object.entries(LAYOUTS))('%s', (_, presses) => {
  test.each(presses)('%s, which types "%s", is "%s"', (keys, typed, name) => expect(press(keys, typed)).toBe(name));
});

test.each([
  ['US', '1234567890'],
  ['French', '&é"\'(-è_çà'],
  ['French Mac', '&é"\'(§è!çà'],
  ['Czech', '+ěščřžýáíé'],
])('the digit row of a %s keyboard gives digits', (_, row) => {
  expect([...row].map((typed, index) => press(`Digit${(index + 1) % 10}`, typed)).join('')).toBe('1234567890');
});
