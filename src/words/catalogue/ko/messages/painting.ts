import type { PaintMessages } from '../../../../core/puzzles/stroke';

export const painting: Record<keyof PaintMessages, string> = {
  paintedAnother: '그리지 못했습니다. 그사이에 퍼즐의 크기가 바뀌었습니다.',
  paintedUnreadable: '그리지 못했습니다. 텍스트를 읽을 수 없으니 먼저 수정하세요.',
  paintedMisdecoded:
    '그리지 못했습니다. VS Code가 일부 텍스트를 “\ufffd” 문자로 표시하고 있어 저장하면 그 내용이 사라집니다. ' +
    '먼저 올바른 인코딩으로 다시 여세요.',
  paintedReadOnly: '그리지 못했습니다. 읽기 전용 파일입니다.',
  paintedUnopenable:
    '그리지 못했습니다. VS Code가 파일을 텍스트로 열 수 없습니다. 파일이 없어졌거나 너무 클 수 있습니다.',
  paintedWhileTyping: '그리지 못했습니다. 텍스트가 계속 바뀌고 있었습니다. 다시 시도하세요.',
  paintedTotals: '그리지 못했습니다. 마지막 행의 합계가 맞지 않게 됩니다. 먼저 그 행을 지우세요.',
  paintedWideColour:
    '그리지 못했습니다. 이 파일은 한 칸이 한 글자여서 색 <eul>{colour}</eul> 쓸 수 없습니다. 최댓값은 {largest}입니다.',
  paintedExtraColour:
    '그리지 못했습니다. 헤더에서 {promised, number}색까지만 허용합니다. 먼저 텍스트에서 그 숫자를 늘리세요.',
  paintedAmbiguous:
    '그리지 못했습니다. 이대로 그리면 파일이 다른 형식으로 읽힙니다. 먼저 “읽을 형식 선택…” 명령으로 형식을 선택하세요.',
  nothingToUndo: '실행 취소할 그리기 작업이 없습니다.',
  nothingToRedo: '다시 실행할 그리기 작업이 없습니다.',
  typedSinceStroke: '그린 뒤에 텍스트가 수정되었습니다. 텍스트 편집기에서 실행 취소하세요.',
  blankTooLarge: '빈 퍼즐은 {side, number}행 {side, number}열까지 만들 수 있습니다.',
};
