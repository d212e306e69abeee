import type { Translation } from '../catalogue';

export const shapes: Translation<'shapes'> = {
  natural: '실제 호수처럼 물 영역과 얼음덩이가 섞임',
  random: '열 칸에 한 칸꼴로 물이 있고 백조의 위치는 랜덤',
  solid: '전체가 얼음이고 백조는 양 끝 모서리에 있음: 가장 늦게 만남',
  channel: '길고 구불구불한 물길 끝에 두꺼운 얼음: 가장 멀리 헤엄침',
};
