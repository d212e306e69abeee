import type { Translation } from '../catalogue';

export const help: Translation<'help'> = {
  solveSummary: '격자와 호수를 풀고 같은 폴더에 풀이 저장',
  solveDescription: '격자를 채우는 가장 짧은 풀이, 또는 호수의 두 백조가 만나는 날을 찾습니다.',
  solveOut: '이 파일이나 폴더에 쓰기. "-"는 표준 출력',
  solveNoWrite: '풀이 파일을 저장하지 않기',
  solveForce: '풀이가 아닌 파일도 덮어쓰기',
  solveJson: '퍼즐마다 JSON 한 줄 출력',
  solveInputs:
    '격자는 색을 적은 CSV 파일입니다. 호수는 첫 줄에 행과 열의 개수를 적고, 이어서 물은 ".", 얼음은 "X", 두 백조는 "L"로 적습니다.',
  solveWriting:
    'grid.csv의 풀이는 grid.solution.csv에, lake.txt의 풀이는 lake.txt.solution.csv에 저장됩니다. 기존 풀이가 더 짧거나 길이가 같으면 그대로 둡니다. 직접 작성했거나 시작 칸이 다른 풀이 파일은 덮어쓰기 전에 grid.solution.csv.1.bak에 복사해 둡니다. Ctrl+C를 누르면 탐색을 멈추고 지금까지 찾은 최선의 해를 저장합니다.',
  solveCollections:
    '퍼즐 모음(퍼즐이 여러 개 든 파일)의 풀이는 파일 하나에 한 줄씩 저장됩니다. 도중에 멈춰도 같은 명령을 다시 실행하면 이어서 풉니다.',
  solveDone: '완료',
  solveFailed: '입력이나 사용법이 잘못되었거나, 풀이를 찾거나 저장하지 못함',
  solveStopped: '모든 퍼즐을 풀기 전에 중지됨',
  checkSummary: '답을 검사해 틀린 곳을 찾거나 여러 답에 점수 매기기',
  checkDescription: '격자와 호수의 답을 검사해 몇 번째 줄에 어떤 실수가 있는지 알려 줍니다. 파일은 바꾸지 않습니다.',
  checkPuzzles: '격자, 호수, 퍼즐 모음, 폴더, 또는 표준 입력을 뜻하는 "-"',
  checkAnswers: '검사할 파일이나 폴더, 또는 "-" (기본값: solve 명령이 저장하는 파일)',
  checkJson: '답마다 JSON 한 줄 출력',
  checkCsv: '스프레드시트용 점수표 출력',
  checkForms:
    '격자의 답은 색을 한 줄에 하나씩 적거나 모두 한 줄에 적습니다. 한 줄에 적을 때는 그 윗줄에 몇 수인지 적어도 됩니다. 호수의 답은 일수만 적거나 solve 명령이 쓰는 형식으로 적습니다. 퍼즐 모음의 답은 한 줄에 하나씩 적습니다.',
  checkComparing:
    '새로 채우는 칸이 없는 수에는 경고만 하며, 풀이는 그대로 유효합니다. 유효한 풀이는 주어진 시간 안에 찾은 최선의 해와 비교합니다. 손해 본 수마다 더 나은 색과 증명 여부를 알려 줍니다.',
  checkScoring:
    '답이 여러 개이거나 폴더를 지정하면 표 하나에 점수를 매깁니다. 폴더의 퍼즐은 12x12.csv와 12x12.out, input3.txt와 output3.txt처럼 이름으로 답과 짝을 짓습니다. 합계는 작성자의 폴더나 이름별로 냅니다. 짝이 되는 퍼즐이 없는 답도 표에 따로 표시됩니다.',
  checkValid: '모든 답이 유효함',
  checkWrong: '답이 틀렸거나, 없거나, 짝이 되는 퍼즐이 없음',
  checkFailed: '입력이나 사용법이 잘못됨',
  generateSummary: '격자나 호수를 랜덤으로, 또는 답을 지정해 만들기',
  generateDescription: '시드로 격자나 호수를 만들어 표준 출력으로 내보냅니다.',
  generateGrid: '지정한 개수의 색이 모두 나오는 격자를 만듭니다.',
  generateLake: '백조 두 마리가 있는 얼어붙은 호수를 만듭니다.',
  generateColours: '색의 개수(색 번호는 0부터). --colours로 써도 됨',
  generateOptimum: '최적해의 길이(격자를 채우는 최소 횟수)',
  generateGreedyLoses: '그리디(매번 가장 많은 칸 채우기)로는 최적해가 나오지 않는 격자 만들기',
  generateShape: '얼음의 모양',
  generateShapes: '모양:',
  generateDays: '백조가 만나는 날',
  generateCount: '한 파일에 담을 서로 다른 퍼즐의 개수',
  generateSeed: '퍼즐을 결정하는 정수',
  generateNotes:
    '옵션과 시드가 같으면 어느 컴퓨터에서나 똑같은 결과가 나옵니다. --seed가 없으면 새 시드를 골라 표준 에러로 출력합니다. --optimum이나 --days를 쓸 때 크기나 색을 생략하면 알맞게 정해집니다. 조건에 맞는 퍼즐을 만들 수 없으면 종료 코드는 2입니다.',
  importSummary: '스크린샷에서 격자 읽기',
  importDescription: '게임 스크린샷에서 격자를 찾아, 색마다 이름을 붙인 CSV로 출력합니다.',
  importPicture: 'PNG나 JPEG 파일, 또는 표준 입력을 뜻하는 "-"',
  importColours: '격자에 보이는 색의 개수. --colours로 써도 됨',
  importNotes: '격자를 확실히 읽지 못하면 출력하지 않습니다. 대신 도움이 될 옵션을 알려 주며, 종료 코드는 2입니다.',
  traceSummary: '풀이 과정을 하루씩 또는 한 수씩 Markdown이나 JSON으로 출력',
  traceDescription:
    '퍼즐의 각 단계를 나란히 출력합니다. 호수는 날마다 큐의 내용을, 격자는 한 수마다 채울 수 있는 칸을 함께 보여 줍니다.',
  tracePuzzle: '격자, 호수, 퍼즐 모음, 또는 표준 입력을 뜻하는 "-"',
  traceAnswer: '격자의 답이 든 파일, 또는 "-" (기본값: 최선의 해)',
  traceJson: '하루 또는 한 수마다 JSON 한 줄 출력',
  traceSwan: '큐를 표시할 백조. 입력에 먼저 나오는 백조가 1',
  traceAllDays: '백조가 만난 뒤에도 얼음이 다 녹을 때까지 계속하기',
  traceIndex: '퍼즐 모음에서 이 번호의 퍼즐만 출력',
  traceNotes:
    '호수의 풀이 과정은 백조가 만날 때까지 날마다 호수와 네 개의 큐(water, nextWater, swan, nextSwan)를 보여 줍니다. 격자의 풀이 과정은 한 수마다 격자와 각 색으로 채울 수 있는 칸을 보여 줍니다. 답을 지정하면 맞든 틀리든 그 답을 따르고, 지정하지 않으면 최선의 해를 따릅니다.',
  traceLimits: 'Markdown은 {side}×{side} 크기까지 지원합니다. JSON은 호수 크기에 제한이 없습니다.',
  sheetSummary: '정답이 따로 실린 인쇄용 학습지 만들기',
  sheetDescription: '퍼즐, 행과 열 번호, 범례, 정답이 담긴 HTML 파일 하나를 만듭니다.',
  sheetTitle: '학습지 제목',
  sheetNoAnswers: '학생들에게 보낼 수 있도록 정답 빼기',
  sheetNotes:
    '파일을 브라우저에서 열어 인쇄하세요. 흑백으로도 읽을 수 있고, 정답은 새 페이지에서 시작합니다. 학습지 하나에 퍼즐을 {most}개까지 넣을 수 있습니다.',
};
