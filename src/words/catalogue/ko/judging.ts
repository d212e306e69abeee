import type { Translation } from '../catalogue';

export const judging: Translation<'judging'> = {
  group: '{group, select, tiny {소형 케이스} random {랜덤 케이스} edge {엣지 케이스} worst {최악 케이스} other {파일}}',
  yourCases: '내 케이스',
  building: '컴파일 중({command})…',
  shrinking: '더 작은 반례를 찾는 중: {size}…',
  explaining: '원인을 찾는 중…',
  progress: '{number, number}/{count, number} · {name}',

  caseResult: '{name}: {reason} ({usage})',
  accepted: '맞았습니다!! {reason}',
  groupResult: '{group}: {counts}',
  groupResultWithUsage: '{group}: {counts} (최대 {usage})',
  timeUsed: '{time} / {limit, number}초',
  clockTimeUsed: '경과 시간 {time} / {limit, number}초',
  memoryUsed: '{megabytes, number} / {limit, number} MB',
  nothingMeasured:
    '이 컴퓨터에서는 CPU 시간과 메모리를 측정할 수 없습니다. 시간은 실제 경과 시간으로 재고, 메모리는 제한하지 않습니다.',
  peakNotMeasured:
    '/usr/bin/time이 없어 메모리 사용량이 잠깐 치솟는 것을 놓칠 수 있습니다. “time” 패키지를 설치하세요.',

  validCount: '유효 {valid, number}개(채점기의 해만큼 짧은 답 {accepted, number}개)',
  notRunCount: '미실행 {count, number}개',
  notJudgedCount: '채점할 수 없는 케이스 {count, number}개',
  passed: '통과: {counts}.',
  failed: '실패: {counts}.',
  stopped: '중지됨: {counts}.',
  incomplete: '일부만 채점: {counts}.',
  rightButSlow: '답은 모두 맞지만 이 컴퓨터에서 {time} 걸렸습니다(제한 {limit, number}초). {counts}.',
  outOfTime: '틀린 답은 없지만 시간 제한을 넘었습니다. {counts}.',
  total: '프로그램의 답은 총 {moves, number}수, 채점기의 해는 총 {best, number}수입니다.',
  totalOnSome:
    '격자 {all, number}개 중 {valid, number}개에서 프로그램의 답은 총 {moves, number}수, 채점기의 해는 총 {best, number}수입니다.',
  oursProven: '채점기의 해는 최적임이 증명되었습니다.',
  oursUnproven:
    '격자 {count, number}개에서는 채점기의 해가 최적인지 증명되지 않았으며, 최적해의 합은 {least, number}수 이상입니다.',

  runProfile: '채점',
  stoppedBeforeVerdict: '이 케이스의 결과가 나오기 전에 채점이 중지되었습니다.',
  needsTrust: '채점은 프로그램을 실행하므로 신뢰할 수 있는 작업 영역에서만 할 수 있습니다.',
  needsComputer:
    '채점하려면 프로그램을 실행해야 하는데, 브라우저에서는 실행할 수 없습니다. 컴퓨터나 codespace의 VS Code를 사용하세요. 여기서는 “답 검사”로 프로그램의 출력을 검사할 수 있습니다.',
  openSourceFirst: '먼저 프로그램의 소스 파일을 여세요.',
  saveSourceFirst: '먼저 프로그램을 디스크에 파일로 저장하세요.',
  neverJudged: '{name} 파일은 아직 채점한 적이 없습니다. 먼저 채점하거나 다른 프로그램을 여세요.',
};
