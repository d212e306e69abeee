// Traces and printable sheets.
export const exporting = {
  counting: 'Rows and columns count from {first}.',
  // A lake’s trace, in Markdown.
  meetingDay: 'Day {day, number}: they meet',
  swansMeet: 'The swans meet on day {day, number}.',
  firstSwan: 'These are the queues of the first swan, at {place}.',
  secondSwan: 'These are the queues of the second swan, at {place}.',
  lakeMarks:
    '`{home}` is a swan, `{water}` water, `{ice}` ice, and `{reached}` water that the swan reached on an earlier day.',
  waterQueue: '`water`: the cells that became water that day. On day 0, all water and both swans.',
  nextWaterQueue: '`nextWater` (`{nextWater}` and `{nextSwan}`): the ice that melts the next day.',
  swanQueue: '`swan` (`{swan}`): the cells that the swan reaches for the first time that day.',
  nextSwanQueue: '`nextSwan` (`{nextSwan}`): the ice at which it stopped.',
  queue: '**{size, number}:** {cells}',
  emptyQueue: 'empty',
  // A grid’s trace.
  gridMarks:
    '`{taken}` was flooded by this move, and `{flooded}` earlier. The other cells show their colours. Each table tells what every colour would unlock next, and the one that is played is in bold.',
  resultWithMoves: '{summary}. The moves: {moves}.',
  resultFromFile: '{summary}. The moves, from {name}: {moves}.',
  start: 'Start',
  justFlooded: 'Just flooded',
  unlocks: 'Colour {colour} unlocks',
  cells: '{count, plural, one {# cell} other {# cells}}',
  lastCells: '{count, plural, one {# cell} other {# cells}}, the last of this colour',
  // A sheet.
  title: 'Puzzles',
  answersTitle: '{title}: answers',
  nameBlank: 'Name:',
  gridBlank: 'Moves:',
  lakeBlank: 'Day:',
  touching: 'Cells touch by a side, not by a corner.',
  gridHeading: 'Grids.',
  gridQuestion:
    'Each number is a colour, and thick lines separate the regions. The flood starts as the region of the circled cell. A move gives it a new colour, and the regions of that colour that touch it join it. Make the whole grid one colour in the fewest moves.',
  gridAnswer:
    'Each cell shows the move that floods it, and 0 is the start. There may be other solutions that are as short.',
  lakeHeading: 'Lakes.',
  lakeQuestion:
    'Grey cells are ice, white cells are water, and each L is a swan on the water. Every day, all ice that touches water melts. Swans swim any distance, but only through water. On which day can they first meet? Today is day 0.',
  lakeAnswer: 'Ice shows the day on which it melts. Circles mark a shortest route on the day of the meeting.',
  answerWithMoves: '{result}: {moves}',
};
