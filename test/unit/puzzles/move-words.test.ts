import { expect, test } from 'vitest';
import { captionOfLoss, countLosses, describeLoss, describeMistake } from '../../../src/words/losses';

const LOSS = { move: 2, played: 0, better: 3, cost: 1, proven: true, shorterBy: 6, finish: [3, 5, 4] };

test('the better move is named once, and then what follows it', () => {
  expect(describeLoss(LOSS, true)).toBe('Move 2 costs 1 move. Play 3 instead of 0, and then 5, 4.');
  expect([captionOfLoss(LOSS), countLosses([LOSS])]).toEqual(['costs 1; play 3', '1 lost move']);
});

test('without a proof, it says what was found', () => {
  const loss = { ...LOSS, lastMove: 9, cost: 2, proven: false };
  expect(describeLoss(loss, true)).toBe(
    'The game can end 6 moves sooner from move 2. Play 3 instead of 0, and then 5, 4. ' +
      'Moves 2 to 9 seem to cost 2, which is not proven.',
  );
  expect([captionOfLoss(loss), countLosses([loss], 'atLeast')]).toEqual([
    'play 3 to save 6 moves',
    'At least 2 lost moves',
  ]);
});

test('no better move is named for one that comes after the end', () => {
  const loss = { ...LOSS, better: undefined, finish: undefined };
  expect([captionOfLoss(loss), describeMistake(loss), describeLoss(loss, true)]).toEqual([
    'costs 1',
    'Move 2: leave it out',
    'Move 2 costs 1 move. Stop before it.',
  ]);
});
