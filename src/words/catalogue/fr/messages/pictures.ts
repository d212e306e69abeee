import type { PictureMessages } from '../../../../core/pictures/messages';

export const pictures: Record<keyof PictureMessages, string> = {
  notAPicture: 'Ce n’est pas une image PNG ou JPEG. Enregistrez-la dans l’un de ces formats.',
  pictureDamaged: 'L’image est endommagée ou tronquée. Enregistrez-la de nouveau.',
  pictureTooLarge:
    'L’image fait {width, number}×{height, number} pixels, ce qui dépasse la limite de {megapixels} mégapixels. Recadrez-la sur la grille.',
  noBoardInPicture:
    'Aucune grille n’a été trouvée dans l’image. Il faut une capture d’écran, et non une photo. ' +
    'Si c’en est une, recadrez-la sur la grille et indiquez --size.',
};
