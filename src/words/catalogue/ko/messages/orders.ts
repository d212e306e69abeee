import type { OrderMessages } from '../../../../core/puzzles/order-messages';

export const orders: Record<keyof OrderMessages, string> = {
  optimumTooLow:
    '{colours, number}색 격자에는 최소 {fewestMoves, number}수가 필요합니다. ' +
    '최적해가 {optimum, number}수가 되려면 색을 {mostColours, number}개 이하로 지정하세요.',
  optimumTooHigh:
    '{rows}×{columns}{colours, plural, =0 {} other { #색}} 격자는 어느 것이든 {most, number}수 안에 풀립니다. ' +
    '최적해가 {optimum, number}수가 되려면 {isOneColour, select, true {색을 늘리세요} other {크기를 늘리거나 지정하지 마세요}}.',
  meetingDayTooLate:
    '{rows}×{columns} 호수에서는 백조가 늦어도 {latest, number}일째에 만납니다. ' +
    '{days, number}일째에 만나게 하려면 행과 열의 합을 {sum, number} 이상으로 하거나 크기를 지정하지 마세요.',
  greedyCannotLose:
    '고를 색이 하나뿐이면 그리디도 항상 최적해를 찾습니다. 최소 2행, 2열, 3색이고 최적해가 2수 이상이어야 합니다.',
  greedyHasTooManyColours: '그리디가 통하지 않는 격자는 {most}색까지만 만들 수 있습니다.',
  severalInOneColumn: '열이 하나인 격자 여러 개는 하나의 격자로 읽힙니다. 대신 1x20처럼 행을 하나로 지정하세요.',
  orderTooLarge:
    '{cells, number}칸짜리 퍼즐 {count, number}개는 전체 제한({most, number}칸)을 넘습니다. ' +
    '{mostPuzzles, number}개 이하로 요청하세요.',
  gridNotFound:
    '{hasOptimum, select, true {최적해가 {optimum, number}수인 } other {}}{rows}×{columns} {colours, number}색 격자' +
    '{greedyLoses, select, true { 중 그리디가 통하지 않는 것을} other {를}} ' +
    '{found, plural, =0 {} other {#개 찾은 뒤로 더 }}찾지 못했습니다. 존재하지 않을 수도 있습니다. ' +
    '크기를 늘리거나 {greedyLoses, select, true {색의 개수를 바꾸거나} other {색을 늘리거나}}, 둘 다 지정하지 말고 시도하세요.',
  tooFewDiffer: '서로 다른 퍼즐을 {count, number}개 요청했지만 {found, number}개만 찾았습니다. 개수나 조건을 줄이세요.',
};
