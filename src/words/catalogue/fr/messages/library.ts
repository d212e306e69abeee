import type { ArgumentMessages } from '../../../../core/message';

export const library: Record<keyof ArgumentMessages, string> = {
  argumentNotAPuzzle: 'Donnez le puzzle sous forme de texte, d’octets ou de tableau de lignes.',
  argumentNotAnAnswer: 'Donnez la réponse sous forme de texte, de tableau de coups ou de jour.',
  argumentOutOfRange: 'Indiquez un nombre de {least} à {most}, avec un point pour les décimales.',
  argumentUnknown: 'Indiquez l’une de ces valeurs : {choices}.',
};
