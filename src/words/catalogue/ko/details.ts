import type { Translation } from '../catalogue';

export const details: Translation<'details'> = {
  // Reading a file
  shape: '{rows, number}행 {columns, number}열',
  startForms: '{names} 또는 “행,열”(1부터 시작)',
  formatChoice: '{option} ({title})',
  chooseFormat: '{count, plural, =1 {파일을 그대로 읽으려면 } other {}}{choices} 옵션을 사용하세요.',

  // How a program ended
  exitCode: '종료 코드 {exitCode}',
  exception: '{line, plural, =0 {} other {{line}번째 줄에서 }}{name}{hasRemark, select, true { ({remark})} other {}}',
  addressOrStack: '잘못된 메모리 접근 또는 너무 깊은 재귀로 인한 스택 오버플로',
  address: '잘못된 메모리 접근',
  stack: '너무 깊은 재귀로 인한 스택 오버플로',
  assertion: 'assert 실패 또는 처리되지 않은 예외',
  division: '0으로 나눔',
  memory: '메모리 부족으로 추정',

  // Why the system refused
  denied: '권한이 없습니다',
  diskFull: '디스크에 남은 공간이 없습니다',
  overQuota: '디스크 할당량을 초과했습니다',
  fileTooLarge: '파일이 너무 큽니다',
  readOnlyDisk: '읽기 전용 디스크입니다',
  notFound: '파일이나 폴더가 없습니다',
  exists: '같은 이름의 파일이 이미 있습니다',
  isFolder: '같은 이름의 폴더가 있습니다',
  notFolder: '경로의 일부가 폴더가 아닙니다',
  nameTooLong: '이름이 너무 깁니다',
  tooManyFiles: '열려 있는 파일이 너무 많습니다',
  inUse: '다른 프로그램에서 사용 중입니다',
  unavailable: '파일 시스템을 사용할 수 없습니다',
  workerRefused: '브라우저가 실행을 허용하지 않았습니다',
};
