import type { Translation } from '../catalogue';

export const making: Translation<'making'> = {
  grids: '{size} {colours, number}색 {count, plural, other {격자}}',
  lakes:
    '{size} {shape, select, natural {자연형} random {랜덤} solid {전체 얼음} other {수로}} {count, plural, other {호수}}',
  withOptimum: '최적해가 {optimum, number}수인 {grids}',
  greedyLoses: '그리디가 통하지 않는 {grids}',
  meetingOn: '백조가 {day, number}일째에 만나는 {lakes}',
  set: '{puzzles} {count, number}개',
  generatingOne: '{kind, select, grid {격자 만드는 중…} other {호수 만드는 중…}}',
  generatingSeveral: '{kind, select, grid {격자} other {호수}} 만드는 중: {count, number}개 중 {made, number}개 완료',
};
