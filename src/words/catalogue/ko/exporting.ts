import type { Translation } from '../catalogue';

export const exporting: Translation<'exporting'> = {
  counting: '행과 열은 {first}부터 셉니다.',
  meetingDay: '{day, number}일째: 만남',
  swansMeet: '두 백조는 {day, number}일째에 만납니다.',
  firstSwan: '아래는 {place}에 있는 첫 번째 백조의 큐입니다.',
  secondSwan: '아래는 {place}에 있는 두 번째 백조의 큐입니다.',
  lakeMarks:
    '`{home}` 표시는 백조, `{water}` 표시는 물, `{ice}` 표시는 얼음, `{reached}` 표시는 백조가 전날까지 도달한 물입니다.',
  waterQueue: '`water`: 그날 물이 된 칸. 0일째에는 모든 물과 두 백조.',
  nextWaterQueue: '`nextWater` (`{nextWater}`, `{nextSwan}`): 다음 날 녹는 얼음.',
  swanQueue: '`swan` (`{swan}`): 백조가 그날 처음 도달하는 칸.',
  nextSwanQueue: '`nextSwan` (`{nextSwan}`): 백조를 가로막은 얼음.',
  queue: '**{size, number}개:** {cells}',
  emptyQueue: '비어 있음',
  gridMarks:
    '`{taken}` 표시는 이번 수로 채운 칸, `{flooded}` 표시는 그전에 채운 칸입니다. 나머지 칸에는 색이 적혀 있습니다. 표에는 다음 수에 각 색으로 채울 수 있는 칸이 나오며, 실제로 고른 색은 굵게 표시됩니다.',
  resultWithMoves: '{summary}. 수순: {moves}.',
  resultFromFile: '{summary}. {name} 파일의 수순: {moves}.',
  start: '시작',
  justFlooded: '방금 채운 칸',
  unlocks: '색 {colour} 선택 시',
  cells: '{count, number}칸',
  lastCells: '{count, number}칸 (색 제거)',
  title: '퍼즐',
  answersTitle: '{title}: 정답',
  nameBlank: '이름:',
  gridBlank: '수순:',
  lakeBlank: '만나는 날:',
  touching: '상하좌우로 붙은 칸만 맞닿은 것으로 보며, 대각선은 제외합니다.',
  gridHeading: '격자:',
  gridQuestion:
    '숫자는 색을, 굵은 선은 영역의 경계를 나타냅니다. 동그라미 친 칸이 속한 영역에서 시작합니다. 이 영역의 색을 한 번 바꾸는 것이 한 수이며, 이때 맞닿은 같은 색 영역이 하나로 합쳐집니다. 색을 바꾸는 횟수를 최소로 하여 격자 전체를 한 가지 색으로 만드세요.',
  gridAnswer:
    '숫자는 그 칸이 몇 번째 수에 채워지는지를 나타내며, 0은 시작 영역입니다. 길이가 같은 다른 풀이도 있을 수 있습니다.',
  lakeHeading: '호수:',
  lakeQuestion:
    '회색 칸은 얼음, 흰 칸은 물, L은 물 위의 백조입니다. 날마다 물과 맞닿은 얼음이 모두 녹습니다. 백조는 물 위로만 다니며, 하루에 얼마든지 멀리 갈 수 있습니다. 두 백조는 며칠째에 처음 만날 수 있을까요? 오늘은 0일째입니다.',
  lakeAnswer: '얼음에 적힌 숫자는 그 얼음이 녹는 날입니다. 동그라미는 두 백조가 만나는 날의 최단 경로입니다.',
  answerWithMoves: '{result}: {moves}',
};
