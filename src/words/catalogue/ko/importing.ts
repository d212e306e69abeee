import type { Translation } from '../catalogue';

export const importing: Translation<'importing'> = {
  // What would settle each doubt
  severalBoards: '이미지에 격자가 여러 개 있는 것 같습니다. 원하는 격자만 남기고 자르세요.',
  cutOff:
    '격자의 일부가 가려졌거나 잘린 것 같습니다. {rows}행 {columns}열이 전부라면 --size {rows}x{columns} 옵션을 지정하세요.',
  size: '격자가 {rows}행 {columns}열로 보이지만 확실하지 않습니다. --size {rows}x{columns}처럼 크기를 지정하세요.',
  colours: '격자가 {colours}색으로 보이지만 확실하지 않습니다. --colors {colours}처럼 색의 수를 지정하세요.',
  cells:
    '{unclear, plural, =1 {{place} 칸의 색이} other {{place} 등 #칸의 색이}} 분명하지 않습니다. ' +
    '색을 정하려면 VS Code에서 “이미지에서 격자 읽기” 명령을 사용하세요.',

  // The command's help
  summary: '스크린샷에서 격자 읽기',
  description: '게임 스크린샷에서 격자를 찾아, 색마다 이름을 붙인 CSV로 출력합니다.',
  pictureArgument: 'PNG 또는 JPEG 파일 (표준 입력은 -)',
  sizeOption: '정사각형의 한 변 또는 행x열 (기본값: 자동 감지)',
  coloursOption: '격자에 보이는 색의 수, --colours도 가능 (기본값: 자동 감지)',
  afterHelp: '\n격자가 확실하지 않으면 출력하지 않고, 해결 방법을 알린 뒤\n종료 코드 2로 끝납니다.\n\n예:\n{examples}',
};
