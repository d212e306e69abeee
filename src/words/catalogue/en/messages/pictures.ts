import type { PictureMessages } from '../../../../core/pictures/messages';

export const pictures: Record<keyof PictureMessages, string> = {
  notAPicture: 'This is not a PNG or JPEG picture. Save it as one of those.',
  pictureDamaged: 'The picture is damaged or cut short. Save it again.',
  pictureTooLarge:
    'The picture has {width, number}×{height, number} pixels, which is over the limit of {megapixels} million. Crop it to the board.',
  noBoardInPicture:
    'No board was found in the picture. It must be a screenshot, not a photograph. ' +
    'If it is one, crop it to the board and give --size.',
};
