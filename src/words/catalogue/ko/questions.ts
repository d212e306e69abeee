import type { Translation } from '../catalogue';

export const questions: Translation<'questions'> = {
  size: '크기: 정사각형 한 변의 길이, 또는 10x20처럼 행과 열의 개수를 입력하세요.',
  sizeIfEmpty: '비워 두면 {rows}×{columns}입니다.',
  colours: '색은 몇 가지로 할까요?',
  coloursIfEmpty: '비워 두면 자동으로 정합니다.',
  seed: '시드: 같은 숫자를 입력하면 같은 {kind, select, grid {격자가} other {호수가}} 만들어집니다.',
  shape: '얼음의 모양을 선택하세요',
  shapeName: '{shape, select, natural {자연형} random {랜덤} solid {전체 얼음} other {수로}}',
  count: '서로 다른 {kind, select, grid {격자를} other {호수를}} 몇 개 만들까요? 모두 한 파일에 들어갑니다.',
  days: '백조가 며칠째에 만나게 할까요? 상관없으면 비워 두세요.',
  optimum: '최적해가 몇 수인 격자를 만들까요? 상관없으면 비워 두세요.',
  greedy: '그리디로는 최적해가 나오지 않게 할까요?',
  anyGrid: '상관없음',
  anyGridDetail: '그리디로 최적해가 나올 수도 있습니다',
  greedyLoses: '그리디가 통하지 않는 격자',
  greedyLosesDetail: '매번 가장 많은 칸을 채우면 최적해보다 길어집니다',
  paintWhat: '무엇을 그릴까요?',
  blankGrid: '한 가지 색으로 시작합니다',
  blankLake: '전체가 얼음이고 백조가 양 끝 모서리에 있는 상태로 시작합니다',
};
