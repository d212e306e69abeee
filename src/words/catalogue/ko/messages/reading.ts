import type { ReadingMessages } from '../../../../core/formats/messages';

export const reading: Record<keyof ReadingMessages, string> = {
  // The file as a whole
  fileTooLarge: '파일 크기가 제한({mebibytes} MiB)을 넘습니다.',
  tooManyCells: '{puzzle, select, lake {호수} other {격자}}의 크기가 제한({limit, number}칸)을 넘습니다.',
  binaryPuzzle: '퍼즐이 아닙니다. 바이너리 파일이거나 BOM이 없는 UTF-16 파일입니다. 텍스트라면 UTF-8로 저장하세요.',
  emptyFile: '퍼즐이 아닙니다. 파일이 비어 있습니다.',
  notAPuzzle:
    '퍼즐이 아닙니다. 첫 부분이 {text}입니다. ' +
    '격자의 행은 숫자나 색 이름으로, 호수의 행은 “.”, “X”, “L”로 이루어집니다.',
  notInFormat: '“{format}” 형식에 맞지 않습니다. 이 형식의 구성: {title}.',
  undecodable: '이 텍스트를 디코딩할 수 없습니다. 파일을 UTF-8로 저장하세요.',
  holdsRecords: '퍼즐이 아닙니다. {text} 열이 있는 레코드 목록입니다.',
  mostlyText: '퍼즐이 아닙니다. 대부분이 {text} 같은 텍스트입니다.',
  rowsInterrupted: '{text} 줄은 행이 아닌데 그 뒤에 행이 더 있습니다.',

  // The cells and rows of a grid
  emptyGridCell: '이 칸이 비어 있습니다. 모든 칸에 색이 있어야 합니다.',
  ambiguousColour: '<eun>{text}</eun> {asDecimal}일 수도 있고 {asThousands}일 수도 있습니다. 색을 숫자로만 쓰세요.',
  colourTooLarge: '<eun>{text}</eun> 색 번호로 쓰기에 너무 큽니다. 최댓값은 {limit}입니다.',
  negativeColour: '<eun>{text}</eun> 음수입니다. 색은 0 이상의 정수여야 합니다.',
  fractionalColour: '<eun>{text}</eun> 정수가 아닙니다. 색은 0 이상의 정수여야 합니다.',
  notAColour: '{text} 값은 색이 아닙니다. 색은 숫자로만 쓴 0 이상의 정수여야 합니다.',
  notASymbol: '{text} 값은 색이 아닙니다. 이 격자의 색은 글자, 단어, 이모지 또는 #rrggbb여야 합니다.',
  misspeltColour: '{text} 색은 한 번만 나옵니다. {meant}의 오타인지 확인하세요.',
  letterInBothCases:
    '{upper}, {lower} 두 글자가 같은 색인지 알 수 없습니다. 똑같이 쓰거나 하나를 다른 글자로 바꾸세요.',
  tooManySymbols: '이름으로 쓴 색이 제한({limit, number}개)보다 많습니다. 숫자를 사용하세요.',
  leftOfGrid: '{text} 값이 격자의 왼쪽 바깥에 있습니다.',
  strayQuote: '이 줄의 따옴표가 잘못된 위치에 있거나 닫히지 않았습니다.',
  notAGridRow: '이 줄은 격자의 행이 아닙니다.',

  // The cells and rows of a lake
  emptyLakeCell: '이 칸이 비어 있습니다. 호수에서 물은 “.”, 얼음은 “X”, 백조는 “L”로 씁니다.',
  notALakeCell: '{text} 문자는 호수에 쓸 수 없습니다. 호수에서 물은 “.”, 얼음은 “X”, 백조는 “L”로 씁니다.',
  thirdSwan: '세 번째 백조입니다. 호수에는 백조가 정확히 두 마리 있어야 합니다.',
  tooFewSwans:
    '호수에 백조가 {found, plural, =0 {없습니다} other {한 마리뿐입니다}}. “L”로 표시한 백조가 정확히 두 마리 있어야 합니다.',

  // Sizes that do not agree
  unevenRow: '{row}행은 {found, number}칸인데 {row, plural, =1 {뒤} other {앞}}의 행들은 {expected, number}칸입니다.',
  rowUnlikeHeader: '{row}행은 {found, number}칸인데 헤더에는 {expected, number}칸으로 되어 있습니다.',
  wrongGridShape: '헤더에는 {promised}로 되어 있지만 격자는 {found}입니다.',
  wrongCellCount: '헤더에는 {promised}, 즉 {cells, number}칸으로 되어 있지만 실제로는 {found, number}칸입니다.',
  moreColoursThanPromised:
    '헤더에는 {promised, number}색으로 되어 있지만 격자에는 {found, number}색이 있습니다. 모든 색을 그대로 읽었습니다.',
  wrongLakeShape: '헤더에는 {promised}로 되어 있지만 호수는 {found}입니다.',
  wrongLakeHeight: '헤더에는 {promised, number}행으로 되어 있지만 호수는 {found, number}행입니다.',

  // Game IDs
  randomSeed: '칸 정보가 없는 랜덤 시드입니다. 대신 게임 ID를 복사하세요.',
  otherSavedGame: '퍼즐이 아닙니다. Flood가 아닌 {text} 게임의 저장 파일입니다.',
  secondGameId: '두 번째 게임 ID입니다. 파일 하나에는 게임 ID를 하나만 쓸 수 있습니다.',
  wrongGameIdLength:
    '게임 ID에는 가로 {columns}, 세로 {rows}의 {cells, number}칸으로 되어 있지만 실제로는 {found, number}칸입니다.',
  notADigitOrLetter:
    '{text} 문자는 색이 아닙니다. 여기서 색은 숫자나 영문자 한 글자이며, 게임 ID에서는 대문자를 씁니다.',

  // Lists and collections
  notASquareLine: '이 줄은 {found, number}칸이어서 정사각형 격자가 되지 않습니다.',
  notASquare: '이 격자는 {shape}이므로 정사각형이 아닙니다.',
  misplacedBracket: '여기서 괄호의 짝이 맞지 않습니다. 격자는 행의 리스트이고, 각 행은 색의 리스트입니다.',
  wrongPuzzleCount: '이 줄에는 퍼즐이 {promised, number}개라고 되어 있지만 파일에는 {found, number}개가 있습니다.',
  afterLastPuzzle: '이 줄에서 퍼즐 목록이 끝나는데 그 뒤에 퍼즐이 더 있습니다.',

  // What could be read another way
  ambiguous: '{doubt}',
  readPossibleText: '{text} 줄을 행으로 읽었지만 텍스트일 수도 있습니다.',
  skippedPossibleRow: '{text} 줄을 건너뛰었지만 퍼즐의 행일 수도 있습니다.',

  // Notes on what was not read as cells
  readAsSize: '이 줄을 크기({shape})로 읽었습니다.',
  skippedLines:
    '{kind, select, separator {구분자를 지정하는 줄을} comment {여기부터 모든 주석을} ' +
    'belowGrid {격자 아래의 텍스트를} belowLake {호수 아래의 텍스트를} belowGameId {게임 ID 아래의 텍스트를} ' +
    'other {제목을}} 건너뛰었습니다: {text}{more, plural, =0 {} other { 외 #줄}}.',
  skippedColumnNames: '열 이름을 건너뛰었습니다.',
  skippedColumnNumbers: '열 번호가 적힌 첫 행을 건너뛰었습니다.',
  skippedIndex: '인덱스인 첫 열을 건너뛰었습니다.',
  skippedMargin: '왼쪽의 빈 열 {columns, number}개를 건너뛰었습니다.',
  skippedEmptyEnds: '행 끝의 빈칸을 건너뛰었습니다.',
  skippedGaps: '행과 행 사이의 칸이 없는 줄을 건너뛰었습니다.',
  skippedOptimum: '칸 뒤의 숫자는 이미 알려진 풀이의 길이로 보고 건너뛰었습니다.',

  // The titles of quick fixes
  changeColour: '{text} 값으로 변경',
  changeLakeCell: '{text} 문자로 변경',
  changeHeader: '헤더를 <euro>{numbers}</euro> 변경',
  removeInvisible: '보이지 않는 문자 제거',
  makeComment: '이 줄을 주석으로 변경',
  separateCells: '다른 행과 같은 방식으로 칸 구분',
  fixAll: '같은 종류의 오타 {count, number}개 모두 수정',

  // The start cell
  unknownStart:
    '{text} 값은 올바른 시작 칸이 아닙니다. 가능한 값: {forms}. ' +
    '{reader, select, library {“start” 옵션을 바꾸세요.} other {floodthaw.startCell 설정이나 명령줄의 --start 옵션을 바꾸세요.}}',
  startOutsideGrid:
    '시작 칸({row}행 {column}열)이 {rows}×{columns} 격자를 벗어납니다. ' +
    '{reader, select, library {“start” 옵션을 바꾸세요.} other {floodthaw.startCell 설정이나 명령줄의 --start 옵션을 바꾸세요.}}',

  // Solution files
  binarySolution: '풀이가 아닙니다. 바이너리 파일이거나 BOM이 없는 UTF-16 파일입니다. 텍스트라면 UTF-8로 저장하세요.',
  gridSolutionLayout: '격자의 풀이는 한 줄에 한 수씩 쓰거나 모든 수를 한 줄에 써야 합니다.',
  lakeSolutionLayout: '호수의 풀이는 일수만 쓰거나 “{header}” 아래에 한 행으로 써야 합니다.',
  wrongMoveCount: '이 줄에는 {promised, number}수라고 되어 있지만 뒤에는 {found, number}수가 있습니다.',
  skippedInAnswer: '{text}{more, plural, =0 {} other { 외 #줄}}에 있는 텍스트를 건너뛰었습니다.',
  readAsCount: '뒤의 수순만으로 격자가 채워지므로 <eul>{count}</eul> 풀이의 길이로 읽었습니다.',
  moveMayBeCount:
    '<eul>{move}</eul> 첫 수로 읽었지만 풀이의 길이일 수도 있습니다. 그렇다면 그 아래의 수순을 한 줄에 쓰세요.',
  notAWholeNumber: '{text} 값은 0 이상의 정수가 아닙니다.',
  notANamedMove: '{text} 값은 색이 아닙니다. “{example}”처럼 격자에 쓰인 대로 색을 쓰세요.',
  notANumberedMove: '이 줄에는 번호 <gwa>{expected}</gwa> 색 하나가 있어야 합니다.',
};
