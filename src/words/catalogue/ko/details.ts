import type { Translation } from '../catalogue';

export const details: Translation<'details'> = {
  // Reading a file
  shape: '{rows, number}행 {columns, number}열',
  startForms: '{names} 또는 1부터 세는 행,열',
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
};
