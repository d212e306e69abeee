import type { Translation } from '../catalogue';

export const judgeCommand: Translation<'judgeCommand'> = {
  summary: '프로그램을 여러 케이스로 채점하고 가장 작은 반례 찾기',
  description:
    '호수나 격자를 입력으로 주어 프로그램을 실행하고 답을 검사합니다. 통과하지 못하면 가장 작은 반례와 원인을 찾습니다.',
  paths: '퍼즐 파일 또는 폴더 (기본값: 내장 케이스)',
  run: '프로그램의 실행 명령, 소스 파일 또는 프로그램이 든 폴더 (여러 번 지정 가능)',
  kind: '프로그램이 푸는 퍼즐',
  limit: '케이스 하나의 CPU 시간 제한',
  memory: '케이스 하나의 메모리 제한',
  save: '반례, 답, 보고서를 저장할 폴더',
  input: '프로그램이 읽는 파일 (예: input.txt)',
  output: '프로그램이 쓰는 파일',
  give: '프로그램에 격자를 줄 형식 (예: spaces, sized)',
  lenient: '답 이외의 출력도 허용',
  optimal: '유효해도 채점기의 해보다 긴 답은 실패로 처리',
  seed: '내장 케이스의 시드',
  time: '채점기가 격자 하나를 탐색하는 시간',
  json: '케이스마다 JSON 한 줄을 출력하고 끝에 요약 출력',
  csv: '스프레드시트용 채점표를 프로그램마다 한 줄씩 출력',

  aboutInput:
    '케이스는 표준 입력으로 주고, 답은 표준 출력에서 읽습니다. 파일 입출력을 하려면 명령에 {input}, {output} 인수를 넣으세요.',
  aboutSources:
    '명령 대신 C, C++, Rust, Go, Java, Kotlin, Python, JavaScript, TypeScript 파일을 지정해도 됩니다. 컴파일은 한 번만 합니다. 프로그램은 샌드박스 없이 내 계정의 권한으로 실행됩니다.',
  aboutLimits:
    '호수의 제한은 {seconds, number}초, {megabytes, number} MB이고, 느린 언어에는 백준처럼 추가 시간과 메모리를 줍니다. 격자의 시간 제한은 {gridSeconds, number}초, 메모리 제한은 이 컴퓨터 메모리의 절반입니다.',
  aboutShrinking: '답이 틀리거나 런타임 에러가 나면 최대 {seconds, number}초 동안 가장 작은 반례를 찾습니다.',
  aboutClasses:
    '프로그램이 여러 개면 채점표 하나로 보여 줍니다. 폴더에는 작성자마다 위 언어로 된 소스 파일이나 하위 폴더를 하나씩 두세요.',
  exitDone: '실패한 케이스가 없음',
  exitWrong: '실패한 케이스가 있거나, 여러 프로그램 중 미제출 또는 컴파일 에러가 있음',
  exitFailed: '사용법이 잘못되었거나, 케이스를 채점할 수 없거나, 프로그램을 실행할 수 없음',
  exitInterrupted: '실패한 케이스 없이 도중에 중지됨',

  needsCases: '채점에 쓸 파일을 지정하거나, --kind lake 또는 --kind grid 옵션을 추가하세요.',
  noStandardInput: '케이스는 표준 입력으로 받을 수 없습니다.',
  savedAs: '반례를 {path} 파일로 저장했습니다. 정답과 출력도 같은 폴더에 있습니다.',
  howToSave: '반례를 저장하려면 --save 옵션으로 폴더를 지정하세요.',
  reportKept: '보고서는 {reports} 폴더에, 답은 {answers} 폴더에 있습니다.',
  reportsKept: '보고서는 {reports} 폴더에 있습니다. 답을 검토하는 명령: {command}',
};
