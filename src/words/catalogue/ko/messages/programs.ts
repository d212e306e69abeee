import type { JudgeMessages } from '../../../../core/judge/messages';

export const programs: Record<keyof JudgeMessages, string> = {
  // Why a case has its verdict
  programTimedOut: '시간 초과: {seconds, number}초 안에 답을 출력하지 않음',
  programWaits: '시간 초과: 답을 출력하지 않고 {seconds, number}초 동안 대기함',
  programTooSlow: '시간 초과: 답은 맞지만 이 컴퓨터에서 {seconds}초가 걸림 (제한 {limit, number}초)',
  programTooLarge: '메모리 초과: 답은 맞지만 {megabytes, number} MB를 사용함 (제한 {limit, number} MB)',
  programRanAway: '메모리 초과: 제한({limit, number} MB)을 크게 넘어 강제 종료됨',
  programPrintsMore: '출력 형식이 잘못되었습니다: 답은 맞지만 다른 출력이 섞여 있음',
  programShouldUseErrors: '온라인 저지에서는 답만 출력해야 합니다. 나머지는 표준 에러로 출력하세요.',
  programShouldPrintDay: '일수만 정수로 출력하세요.',
  programThrew: '런타임 에러: {exception}',
  programFlooded: '읽을 수 없는 출력: {mebibytes} MiB를 넘어 출력 초과',
  programCrashed: '런타임 에러: {ending}{hasCause, select, true { ({cause})} other {}}',
  programSilent:
    '읽을 수 없는 출력: {hasFile, select, true {{missingFile} 파일을 쓰지 않음} other {아무것도 출력하지 않음}}',
  programGaveNoAnswer: '읽을 수 없는 출력: 답을 찾을 수 없음',
  programMayWriteFile: '답을 파일에 쓰는 프로그램이라면 출력 파일의 이름을 지정하세요.',
  programMayPrintNumber:
    '첫 줄을 뺀 수순으로 격자가 채워집니다. 첫 줄의 <i>{number}</i> 디버깅용 출력이라면 앞에 설명을 붙이세요.',

  // Why a program is not judged
  commandEmpty: '명령이 비어 있습니다.',
  commandUnclosedQuote: '명령에 닫히지 않은 따옴표가 있습니다.',
  commandNotFound: '{command} 명령을 찾을 수 없습니다. 설치하거나 경로를 지정하세요.',
  commandNotStarted: '{command} 명령을 시작하지 못했습니다. {cause}.',
  programNotStarted: '프로그램을 시작하지 못했습니다.',
  languageUnknown: '{name} 파일은 채점기가 모르는 언어로 되어 있습니다. 실행하는 명령 전체를 지정하세요.',
  syntaxRefused: '컴파일 에러: {exception}.',
  buildFailed: '컴파일 에러: {command} 명령이 프로그램을 컴파일하지 못했습니다.',
  fixedNameOutside: '“{name}” 경로는 쓸 수 없습니다. 프로그램이 실행되는 폴더 안의 파일 이름이어야 합니다.',
  authorHasNoProgram:
    '{count, plural, =0 {폴더가 비어 있습니다.} other {채점기가 아는 언어로 된 소스 파일이 없고 {files} 파일만 있습니다.}}',
  authorHasSeveralPrograms:
    '{files} 중 어느 것이 프로그램인지 알 수 없습니다. 맞는 파일의 이름을 “main”으로 바꾸거나 나머지를 빼세요.',
  casesOfBothKinds: '파일에 호수와 격자가 모두 있습니다. 프로그램이 어느 쪽을 푸는지 지정하세요.',
  noCasesOfKind: '파일에 {kind, select, lake {호수} other {격자}}가 없습니다.',
  noCasesInFormat: '{format} 형식으로 쓸 수 있는 격자가 없습니다.',
  caseNotInFormat: '이 {rows}×{columns} 격자는 {format} 형식으로 쓸 수 없어 채점하지 않습니다.',
  setupNeedsLimit: '0보다 큰 숫자를 입력하세요. 기본 제한을 쓰려면 비워 두세요.',
  setupNeedsText: '비워 둘 수 없습니다.',
  judgeFailed: '채점기에 오류가 발생했습니다({cause}).',
  judgeEnded: '채점기가 도중에 종료되었습니다({ending}).',
};
