import type { Translation } from '../catalogue';

export const questions: Translation<'questions'> = {
  size: '크기: 정사각형의 한 변의 길이를 쓰거나, 10x20처럼 행과 열의 수를 쓰세요.',
  sizeIfEmpty: '비워 두면 {rows}×{columns}입니다.',
  colours: '색은 몇 가지로 할까요?',
  coloursIfEmpty: '비워 두면 자동으로 정합니다.',
  seed: '시드: 같은 수를 쓰면 같은 {kind, select, grid {격자가} other {호수가}} 만들어집니다.',
  shape: '얼음의 모양을 선택하세요',
  shapeName: '{shape, select, natural {자연형} random {무작위} solid {전체 얼음} other {수로}}',
  count: '서로 다른 {kind, select, grid {격자를} other {호수를}} 몇 개 만들까요? 모두 한 파일에 들어갑니다.',
  days: '백조가 며칠째에 만나게 할까요? 상관없으면 비워 두세요.',
  optimum: '최적값: 격자를 모두 채우는 데 필요한 최소 수입니다. 상관없으면 비워 두세요.',
  greedy: '탐욕법이 최적해를 놓치게 할까요?',
  anyGrid: '상관없음',
  anyGridDetail: '탐욕법이 최적해를 찾을 수도 있습니다',
  greedyLoses: '탐욕법의 반례',
  greedyLosesDetail: '매번 가장 많은 칸을 채우면 최적보다 수가 더 듭니다',
  paintWhat: '무엇을 그릴까요?',
  blankGrid: '한 가지 색으로 시작합니다',
  blankLake: '전체가 얼음이고 두 모서리에 백조가 있는 상태로 시작합니다',
};
