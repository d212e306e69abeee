import type { Translation } from '../catalogue';

export const importing: Translation<'importing'> = {
  severalBoards: '이미지에 격자가 여러 개 있는 것 같습니다. 원하는 격자만 남기고 자르세요.',
  cutOff:
    '격자의 일부가 가려졌거나 잘린 것 같습니다. {rows}행 {columns}열이 전부라면 --size {rows}x{columns} 옵션을 지정하세요.',
  size: '격자가 {rows}행 {columns}열로 보이지만 확실하지 않습니다. --size {rows}x{columns}처럼 크기를 지정하세요.',
  colours: '격자가 {colours}색으로 보이지만 확실하지 않습니다. --colors {colours}처럼 색의 개수를 지정하세요.',
  cells:
    '{unclear, plural, =1 {{place} 칸의 색이} other {{place} 등 #칸의 색이}} 분명하지 않습니다. ' +
    '색을 정하려면 VS Code에서 “이미지에서 격자 읽기” 명령을 사용하세요.',
};
