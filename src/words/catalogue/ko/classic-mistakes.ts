import type { Translation } from '../catalogue';

export const classicMistakes: Translation<'classicMistakes'> = {
  swanIsNotWater:
    '백조가 있는 칸을 물로 취급하지 않습니다. 백조 옆의 얼음도 첫날에 녹으므로, 두 백조의 칸도 처음부터 물 큐에 넣으세요.',
  meltsInChain:
    '방금 녹은 칸이 같은 날 다른 얼음을 또 녹입니다. 하루에 한 겹만 녹으므로, 새로 녹은 칸은 다음 날까지 따로 모아 두세요.',
  meltsDiagonally: '얼음을 대각선으로도 녹입니다. 얼음은 상하좌우에 물이 있을 때만 녹습니다.',
  swimsDiagonally: '백조가 대각선으로도 움직입니다. 백조는 상하좌우로만 움직일 수 있습니다.',
  allDiagonally: '대각선 칸도 인접한 칸으로 취급합니다. 얼음은 상하좌우로만 녹고, 백조도 상하좌우로만 움직입니다.',
  halfTheIce: '한 경로에 있는 얼음의 수를 반으로 나눕니다. 하지만 모든 얼음 벽은 동시에, 모든 방향에서 녹습니다.',
  dayLate: '정답보다 하루 늦습니다. 처음부터 만날 수 있으면 답은 0입니다.',
  dayEarly: '정답보다 하루 이릅니다. 얼음은 1일째에 처음 녹습니다.',
};
