// Each text here is a letter, which is also its fingerprint.
import { expect, test } from 'vitest';
import { StrokeHistory } from '../../../src/editor/model/stroke-history';

function painted(texts: string) {
  const history = new StrokeHistory();
  const paint = (before: string, after: string) =>
    history.add({ before, after, edits: [{ line: 1, start: 0, before, after }] });
  for (let at = 1; at < texts.length; at++) paint(texts[at - 1], texts[at]);
  const go = (way: 'undo' | 'redo') => (text: string) => {
    const step = history.step(way, text);
    if ('refusal' in step) return step.refusal.code;
    expect(step.edits[0].before).toBe(text);
    step.taken();
    return step.edits[0].after;
  };
  return { paint, undo: go('undo'), redo: go('redo') };
}

test('strokes are undone and redone in order, also where a text comes twice', () => {
  const { undo, redo } = painted('abac');
  expect([...'caba'].map(undo)).toEqual(['a', 'b', 'a', 'nothingToUndo']);
  expect([...'abac'].map(redo)).toEqual(['b', 'a', 'c', 'nothingToRedo']);
});

test('it carries on from an undo or a redo in the text', () => {
  const { undo, redo } = painted('abcd');
  expect([undo('c'), redo('c'), redo('a')]).toEqual(['b', 'd', 'b']);
});

test('a new stroke takes the place of those undone in the text', () => {
  const { paint, undo, redo } = painted('abcd');
  paint('b', 'e');
  expect([redo('e'), undo('e'), undo('b'), redo('a'), redo('b')]).toEqual(['nothingToRedo', 'b', 'a', 'b', 'e']);
});

test('it never undoes across typing, but goes on once that is undone', () => {
  const { paint, undo, redo } = painted('ab');
  expect(undo('x')).toBe('typedSinceStroke');
  paint('x', 'y');
  expect([undo('y'), undo('x'), undo('b'), redo('a'), redo('b')]).toEqual([
    'x',
    'typedSinceStroke',
    'a',
    'b',
    'typedSinceStroke',
  ]);
});
