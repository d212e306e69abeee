import type { Translation } from '../catalogue';

export const causes: Translation<'causes'> = {
  puzzle: '{kind, select, lake {{size} 호수} other {{size} 격자}}',
  failsOn: `{verdict, select,
    timeout {{puzzle}에서 시간 초과가 납니다.}
    memory {{puzzle}에서 메모리 초과가 납니다.}
    longer {{puzzle}에서 최적이 아닌 답을 냅니다.}
    format {{puzzle}에서 답 이외의 내용도 출력합니다.}
    crashed {{puzzle}에서 런타임 에러가 납니다.}
    other {{puzzle}를 통과하지 못합니다.}}`,
  mayHang: '무한 루프일 수도 있습니다.',
  smallest: '찾은 반례 중 가장 작은 것입니다.',
  shrinkingStopped: '더 작은 반례를 찾다가 중지되었습니다.',
  shrinkingTimedOut: '더 작은 반례는 {seconds, number}초 동안만 찾았습니다.',
  expected: '정답:',
  got: '출력:',
  nothing: '(없음)',
  standardError: '표준 에러:',
  rewritten: '프로그램에는 파일을 그대로 주지 않고, 같은 퍼즐을 프로그램의 입력 형식으로 바꿔서 주었습니다.',
  classicMistake: '흔한 실수를 했을 때와 같은 답이 나옵니다.',
  secondMistake: '다음 실수를 했을 때도 같은 답이 나옵니다.',
  notSaved: '반례를 저장하지 못했습니다. {reason}',

  shape: '모양',
  perDoubling: '변이 2배일 때',
  pace: '{size} 호수에서 답이 {few, number}일이면 {fewTime}, {many, number}일이면 {manyTime} 걸립니다.',
  explosive:
    '전체 얼음(solid) 호수에서 실행 시간이 매일 호수 전체를 훑는 방법보다도 훨씬 가파르게 늘어납니다. 무한 루프에 빠지거나, 칸마다 리스트를 검색하거나, 같은 칸을 큐에 여러 번 넣는 것일 수 있습니다. 방문 표시는 큐에서 꺼낼 때가 아니라 큐에 넣을 때 하세요.',
  daily:
    '즉, 같은 작업을 날마다 다시 하고 있습니다. 녹일 얼음을 찾으려고 호수 전체를 훑거나, 백조의 탐색을 매번 처음 위치에서 다시 시작하는 것일 수 있습니다. 다음에 녹을 얼음과 백조를 막은 얼음을 큐에 넣어 두고, 다음 날 그 칸부터 이어서 진행하세요.',
  steady:
    '즉, 실행 시간은 일수와 거의 상관없이 칸 수에 비례합니다. 알고리즘은 맞아 보이지만 한 칸을 처리하는 데 너무 오래 걸립니다.',

  seemsToRead: '소스 코드를 보면 {input}에서 입력을 읽는 것 같습니다.',
  seemsToWrite: '소스 코드를 보면 {output}에 답을 쓰는 것 같습니다.',
  seemsToReadAndWrite: '소스 코드를 보면 {input}에서 입력을 읽고 {output}에 답을 쓰는 것 같습니다.',
  argumentFile: '인수로 받은 파일',
  addOptions: '{options} 옵션을 추가하세요.',
  addToCommand: '명령에 {paths} 인수를 추가하세요.',
  setFiles: '“채점 설정 변경”에서 지정하세요.',
  solvedNone: '프로그램에 준 입력은 {input}입니다. 이 형식으로는 격자를 하나도 풀지 못했습니다.',
  otherFormatWorks:
    '다른 형식으로 주면 풀 수 있습니다. {remedy, select, options {--give {format} 옵션을 추가하세요.} other {“채점 설정 변경”에서 “{format}” 형식을 선택하세요.}}',
  otherFormatMayWork:
    '프로그램이 읽는 입력 형식이 다를 수 있습니다. {remedy, select, options {--give 옵션으로 형식을 선택하세요.} other {“채점 설정 변경”에서 형식을 선택하세요.}}',
  pypyMissing: 'PyPy는 몇 배 더 빠른 경우가 많고, 백준에서도 쓸 수 있었습니다. 이 컴퓨터에는 설치되어 있지 않습니다.',
  pypyTime: 'PyPy로 실행하면 이 케이스는 {time} 걸립니다.',
  pypyTimeOverMemory: 'PyPy로 실행하면 이 케이스는 {time} 걸리지만 메모리 초과가 납니다.',
  usePypy:
    '{remedy, select, options {PyPy로 채점하려면 --run에서 파일 이름 앞에 pypy3를 쓰세요.} other {PyPy로 채점하려면 “채점 설정 변경”에서 pypy3로 실행하도록 바꾸세요.}}',
};
