import type { PuzzleMessages } from '../../../../core/puzzles/messages';

export const puzzles: Record<keyof PuzzleMessages, string> = {
  // Verdicts on one answer
  notASolution: '풀이가 아님',
  verdictValid: '유효: {length, number}수{wasted, plural, =0 {} other {, 그중 #수는 낭비}}',
  verdictCompared:
    '유효: {length, number}수, {rank, select, optimal {최적임이 증명됨} ' +
    'unbeaten {더 짧은 해는 찾지 못함 (최적해는 {lowerBound, number}수 이상)} ' +
    'aboveOptimum {최적해보다 {extra, number}수 많음} other {최선의 해보다 {extra, number}수 많음}}',
  verdictUnknownColours: '틀렸습니다: 격자에 없는 색을 {moves, number}번 고름',
  verdictCellsLeft: '틀렸습니다: {length, number}수를 둔 뒤에도 {cells, number}칸이 남음',
  verdictRightDay: '정답: {day, number}일',
  verdictWrongDay: '틀렸습니다: 백조가 만나는 날은 {claimed, number}일째가 아니라 {day, number}일째',
  verdictWrongCell: '틀렸습니다: 일수는 맞지만 만나는 칸이 다름',

  // Files that are no answer
  answerEmpty: '파일이 비어 있습니다.',
  answerTooLarge: '이 퍼즐의 답이라고 하기에는 파일이 너무 큽니다.',
  answerIsPuzzle: '답이 아니라 퍼즐입니다.',

  // Answers to a collection
  verdictNoAnswer: '틀렸습니다: 답이 없음',
  verdictAnswersValid: '유효: 답 {count, number}개{hasMoves, select, true {, 총 {moves, number}수} other {}}',
  verdictAnswersWrong: '{isWrong, select, true {틀렸습니다} other {미완료}}: {faults}',
  answersMissing:
    '{count, plural, =1 {{first, number}번 퍼즐의 답이 없습니다.} other {' +
    '{first, number}번부터 {last, number}번까지의 퍼즐{isAll, select, true {} other { 중 {count, number}개}}에 답이 없습니다.}}',
  answersExtra: '퍼즐은 {count, number}개인데 파일에 {extra, number}줄이 더 있습니다. 한 줄에 답을 하나씩 쓰세요.',
  changedInRun: '실행 중에 파일이 바뀌었습니다.',
  notOnePuzzle: '퍼즐 하나가 아니라 {count, number}개가 든 퍼즐 모음입니다.',
  puzzleBroken: '{puzzle, number}번 퍼즐(퍼즐 파일의 {line}번째 줄)에 오류가 있어 이 답은 검사하지 않았습니다.',

  // Moves
  moveUnknown:
    '{move, number}번째 수에서 고른 색은 {colour}인데, {known, select, one {격자의 색은 {colours} 하나뿐입니다} ' +
    'range {격자의 색은 {lowest}부터 {highest}까지입니다} few {격자의 색은 {colours}뿐입니다} other {격자에 없는 색입니다}}.',
  moveAfterEnd:
    '{move, number}번째 수는 필요 없습니다. 격자는 {end, plural, =0 {처음부터} other {#번째 수에서 이미}} 한 가지 색입니다.',
  moveRepeats: '{move, number}번째 수는 새로 채우는 칸이 없습니다. 채운 영역의 색이 이미 {colour}입니다.',
  moveTouchesNothing:
    '{move, number}번째 수는 새로 채우는 칸이 없습니다. 색이 {colour}인 칸이 채운 영역에 닿아 있지 않습니다.',
  moveLoses: '{loss}',
  movesEndEarly:
    '끝까지 두어도 {cells, number}칸이 남습니다. {cells, plural, =1 {남은} other {그중 첫}} 칸은 {first}(색 {colour})입니다.',
  movesOffByOne:
    '모든 색 번호{shift, plural, =1 {에 1을 더하면} other {에서 1을 빼면}} 맞습니다. 격자의 색은 {first}부터 시작합니다.',
  movesWithinLimit: '게임의 제한인 {limit, number}수 이내입니다.',
  movesOverLimit: '게임의 제한은 {limit, number}수인데 이 답은 {length, number}수입니다.',
  movesUnplayable: '이 퍼즐에서는 둘 수 없는 수입니다.',

  // The swans' meeting
  meetingTooEarly:
    '{claimed, number}일째에는 아직 얼음이 두 백조를 가로막고 있습니다. {day, number}일째에 {place}에서 처음 만납니다.',
  meetingTooLate: '두 백조는 {claimed, number}일째보다 이른 {day, number}일째에 {place}에서 만날 수 있습니다.',
  meetingElsewhere:
    '이 칸은 두 백조 사이의 경로에서 마지막으로 녹는 칸이 아닙니다. 백조는 {day, number}일째에 {place}에서 만납니다.',

  // A cell's hover
  cellInRegion: '색 {colour} · {cells, number}칸짜리 영역',
  cellFloodedAtStart: '처음부터 채워져 있음',
  cellFlooded: '{length, number}수 중 {move, number}번째 수에 채워짐',
  cellNeverFlooded: '이 수순으로는 채워지지 않음',
  cellInIce: '얼음 · {cells, number}칸짜리 덩어리',
  cellInPool: '{swan, select, first {첫 번째 백조} second {두 번째 백조} other {물}} · {cells, number}칸짜리 물 영역',
  cellThaws: '{day, number}일째에 녹음',
  cellOpenAtStart: '처음부터 물',
  cellOnRoute: '{day, number}일째에 백조가 만나러 가는 경로에 있음',

  // Sizes and numbers that a user types
  recipeNeedsSize: '한 변의 길이(예: 14)나 행과 열의 개수(예: 10x20)를 1 이상으로 입력하세요.',
  recipeNeedsTwoCells: '호수에는 백조마다 한 칸씩, 최소 2칸이 필요합니다.',
  recipeNeedsWholeNumber: '{least} 이상 {most} 이하의 정수를 입력하세요.',
};
