import type { Translation } from '../catalogue';

export const queues: Translation<'queues'> = {
  heading: '큐 네 개',
  firstSwan: '첫 번째 백조',
  secondSwan: '두 번째 백조',
  swapTip: '다른 백조에서 출발',
  water: '방금 녹은 칸',
  nextWater: '다음에 녹을 얼음',
  swan: '새로 도달한 칸',
  nextSwan: '백조를 막는 얼음',
  firstWater: '모든 물과 백조가 있는 칸',
  cells: '큐에 든 칸',
  order: '(행, 열), 1부터 시작',
  empty: '이 큐는 비어 있습니다.',
  size: '{name} 큐에 {cells, number}칸이 있습니다.',
  ofCell: '큐: {names}',
  key: '“{name}” 큐에 든 칸',
  keyOfFirstSwan: '첫 번째 백조의 “{name}” 큐에 든 칸',
  keyOfSecondSwan: '두 번째 백조의 “{name}” 큐에 든 칸',

  workSoFar: '지금까지 방문한 칸',
  workInAll: '백조가 만날 때까지 방문한 칸',
  rescanning: '매일 다시 탐색',
  rescanningTip: '매일 백조의 위치에서 새로 탐색하고, 녹일 얼음을 찾아 호수 전체를 훑는 방법',
  fourQueues: '큐 네 개 사용',
  fourQueuesTip: '“water”와 “swan”의 각 칸을 한 번씩만 방문',
};
