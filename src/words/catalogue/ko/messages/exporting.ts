import type { ExportMessages } from '../../../../core/puzzles/export-messages';

export const exporting: Record<keyof ExportMessages, string> = {
  boardTooLargeForMarkdown:
    '{rows}×{columns} 퍼즐은 Markdown으로 내보내기에 너무 큽니다(최대 {side}행 {side}열). ' +
    '더 큰 퍼즐은 미리 보기나 “floodthaw trace --json” 명령으로 보세요.',
  traceTooLong:
    '{kind, select, lake {{steps, number}일이 걸리는 {rows}×{columns} 호수는} ' +
    'other {최소 {steps, number}수가 필요한 {rows}×{columns} 격자는}} ' +
    '{form, select, json {풀이 과정} other {Markdown}}으로 내보내기에 너무 큽니다(이 크기에서는 최대 {most, number}단계). ' +
    '더 큰 퍼즐은 {form, select, json {미리 보기로} other {미리 보기나 “floodthaw trace --json” 명령으로}} 보세요.',
  boardTooLargeForSheet:
    '{rows}×{columns} {kind, select, lake {호수} other {격자}}는 너무 커서 인쇄하면 읽을 수 없습니다. ' +
    '학습지에는 {side}행 {side}열까지 넣을 수 있습니다.',
  tooManyForSheet: '퍼즐이 너무 많습니다. 학습지 하나에는 {most}개까지 넣을 수 있습니다.',
};
