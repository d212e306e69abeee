import type { PictureMessages } from '../../../../core/pictures/messages';

export const pictures: Record<keyof PictureMessages, string> = {
  notAPicture: 'PNG나 JPEG 이미지가 아닙니다. 둘 중 한 형식으로 저장하세요.',
  pictureDamaged: '이미지가 손상되었거나 잘렸습니다. 다시 저장하세요.',
  pictureTooLarge:
    '이미지가 {width, number}×{height, number}픽셀로 제한({megapixels}메가픽셀)을 넘습니다. 격자만 남기고 자르세요.',
  noBoardInPicture:
    '이미지에서 격자를 찾지 못했습니다. 사진이 아닌 스크린샷이어야 합니다. ' +
    '스크린샷이 맞다면 격자만 남기고 자른 뒤 --size 옵션을 지정하세요.',
};
