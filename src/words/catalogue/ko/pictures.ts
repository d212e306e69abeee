import type { Translation } from '../catalogue';

export const pictures: Translation<'pictures'> = {
  title: '이미지에서 격자 읽기',
  titleFor: '{name}에서 읽은 격자',
  dialogTitle: '이미지에서 격자 읽기',
  fileKind: '이미지',

  invitation: '게임 스크린샷을 붙여넣거나 여기에 끌어다 놓으세요.',
  howToDrop:
    'PNG와 JPEG를 읽을 수 있습니다. Shift 키를 누른 채 놓으세요. 그냥 놓으면 이미지가 새 탭에서 열릴 수 있습니다.',
  choose: '이미지 선택…',
  chooseAnother: '다른 이미지…',
  reading: '격자를 찾는 중…',

  compare: '읽은 격자가 이미지와 같은지 확인한 다음 “풀기”를 누르세요.',
  noBoard:
    '격자를 찾지 못했습니다. 격자의 스크린샷이 맞다면 드래그해서 격자의 범위를 지정하세요. 카메라로 찍은 사진은 읽을 수 없습니다.',
  solveTip: '이 격자를 CSV 파일로 열고 풀기',
  rows: '행',
  columns: '열',
  colours: '색',

  picture: '찾은 격자선을 겹쳐 그린 이미지',
  howToFrame: '모서리를 끌어 격자선을 맞추거나, 드래그해서 격자의 범위를 다시 지정하세요.',
  topLeft: '왼쪽 위 모서리. 방향키로 옮깁니다.',
  topRight: '오른쪽 위 모서리. 방향키로 옮깁니다.',
  bottomLeft: '왼쪽 아래 모서리. 방향키로 옮깁니다.',
  bottomRight: '오른쪽 아래 모서리. 방향키로 옮깁니다.',

  board: '격자. 방향키로 칸을 선택하고 1~9 키로 색을 정합니다.',
  howToCorrect: '칸을 고치려면 그 칸을 클릭한 다음 색을 클릭하세요.',
  selectedCell: '{row}행 {column}열의 색은 {colour}입니다.',
  colourKey: '선택한 칸을 이 색으로 지정 ({key})',

  doubtOfBoard: '이미지에 격자가 여러 개 있는 것 같습니다. 다른 격자를 읽으려면 드래그해서 범위를 지정하세요.',
  doubtOfEdge: '격자의 일부가 가려지거나 잘린 것 같습니다. 격자선이 전체를 덮는지 확인하세요.',
  doubtOfSize: '격자의 크기가 확실하지 않습니다. 격자선과 행과 열의 개수를 확인하세요.',
  doubtOfColours: '색을 구별하기 어렵습니다. 격자에 색이 몇 가지인지 확인하세요.',
  doubtOfCells: '× 표시가 있는 {count, number}칸의 색이 분명하지 않습니다. 격자 아래에서 색을 고르세요.',
};
