import type { Translation } from '../catalogue';

export const usage: Translation<'usage'> = {
  seeHelp: '사용법을 보려면 --help 옵션을 붙이세요.',
  missingArgument: '“{argument}” 인수가 필요합니다.',
  missingOption: '{option} 옵션이 필요합니다.',
  missingValue: '{option} 옵션에는 값이 필요합니다.',
  invalidValue: '{option} 옵션에 {value} 값은 쓸 수 없습니다.',
  giveOneOf: '{choices} 중 하나를 입력하세요.',
  conflict: '{option} 옵션과 {other} 옵션은 함께 쓸 수 없습니다.',
  unknownOption: '{name} 옵션은 없습니다.',
  unknownCommand: '{name} 명령은 없습니다.',
  didYouMean: '혹시 {choices}인가요?',
  tooManyArguments:
    '이 명령은 {most, plural, =0 {인수를 받지 않는데} other {인수를 최대 #개 받는데}} {count}개가 입력되었습니다.',
  giveStart: '{forms} 중 하나를 입력하세요.',
  giveWhole: '정수를 입력하세요.',
  giveFileName: '파일 이름을 입력하세요.',
  matchesSeveral: '{pattern} 패턴에 맞는 파일이 {count, number}개입니다. 여기에는 하나만 지정할 수 있습니다.',
  outIsInput: '{name} 파일은 입력 파일입니다. --out에 다른 이름을 지정하세요.',
  outIsEmpty: '--out에는 경로가 필요합니다.',
  outAndJson:
    '--out - 옵션과 --json 옵션은 둘 다 표준 출력이 필요해 함께 쓸 수 없습니다. --json --no-write를 사용해 보세요.',
  noFolder: '{name} 폴더가 없습니다.',
  outNeedsFolder: '퍼즐이 여러 개이면 --out에 이미 있는 폴더를 지정해야 합니다.',
  nameTheAnswer: '퍼즐을 표준 입력으로 줄 때는 답이 든 파일을 지정하세요.',
  scoringStandardInput: '표준 입력은 점수표에 넣을 수 없습니다. 파일로 저장하세요.',
  indexTooHigh: '{name} 파일에는 퍼즐이 {count, number}개뿐입니다.',
  answerToLake: '호수가 녹는 방식은 하나뿐이므로 답을 지정하지 마세요.',
};
