// The mistakes that the judge can recognise in a lake program.
export const classicMistakes = {
  swanIsNotWater:
    'It does not count a swan’s cell as water. The ice beside a swan melts on the first day too, so start the melting from both swans as well.',
  meltsInChain:
    'Ice that has just melted melts more ice on the same day. Only one layer melts each day, so keep the newly melted cells apart until the next day.',
  meltsDiagonally: 'It melts the ice diagonally. Only water above, below, left or right of ice melts it.',
  swimsDiagonally: 'It lets the swans swim diagonally. They can only go up, down, left and right.',
  allDiagonally: 'It counts diagonal cells as neighbours. Ice melts and swans swim only up, down, left and right.',
  halfTheIce: 'It halves the ice on one route. But all walls of ice melt at once, and from every side.',
  dayLate: 'It is a day late. Swans that can meet at the start meet on day 0.',
  dayEarly: 'It is a day early. The first ice melts on day 1.',
};
