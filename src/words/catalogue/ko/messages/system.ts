import type { SystemMessages } from '../../../../core/message';

export const system: Record<keyof SystemMessages, string> = {
  noSuchFile: '파일이 없습니다.',
  isFolder: '파일이 아니라 폴더입니다.',
  isNotRegularFile: '파일이 아니라 파이프, 소켓 또는 장치입니다.',
  fileUnreadable: '파일을 읽을 수 없습니다. {cause}.',
  fileInUse: '{name} 파일이 다른 프로그램에서 열려 있는 것 같습니다. 닫은 뒤 다시 시도하세요.',
  nameNotUtf8: '파일 이름이 올바른 UTF-8이 아니어서 읽을 수 없습니다.',
  systemError: '{cause}.',
  solverFailed: '솔버에 오류가 발생했습니다({cause}).',
  threadFailed: '솔버 스레드에 오류가 발생했습니다({cause}).',
  processNotStarted: '솔버 프로세스를 시작하지 못했습니다({cause}).',
  processEnded: '솔버 프로세스가 도중에 종료되었습니다({ending}).',
  processLimits: '제한: 퍼즐당 {seconds, number}초, 스레드 {threads, number}개, {megabytes, number} MB.',
  processStarted: '솔버 프로세스(PID {id})를 시작했습니다.',
};
