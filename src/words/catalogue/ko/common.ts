import type { Translation } from '../catalogue';

export const common: Translation<'common'> = {
  quoted: '“{text}”',
  asSentence: '{label}.',
  seconds: '{seconds}초',
  moves: '{count, number}수',
  days: '{count, number}일',
  place: '{row, number}행 {column, number}열',
  cellTitle: '{row, number}행 {column, number}열',
  inFile: '{name}: {text}',
  inFileOnLine: '{name}, {line}번째 줄: {text}',
  onLine: '{line}번째 줄: {text}',
  notWritten: '{name} 파일을 저장하지 못했습니다. {reason}',
  lake: '{size} 호수',
  grid: '{size}, {colours, number}색',
  gridFrom: '{grid}, {place}에서 시작',
  optimal: '{cost}, 최적임이 증명됨',
  bestFound: '{cost}, 찾은 해 중 최선 (최적해는 {least, number}수 이상)',
  bestFoundInMemory: '{cost}, 찾은 해 중 최선 (최적해는 {least, number}수 이상, 증명하려면 메모리가 더 필요함)',
  withinLimit: '{solution}, 게임의 제한({limit, number}수) 이내',
  overLimit: '{solution}, 게임의 제한({limit, number}수) 초과',
  searched: '{puzzle}, {solution}, {time} 동안 탐색.',
};
