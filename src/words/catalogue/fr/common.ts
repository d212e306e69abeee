import type { Translation } from '../catalogue';

export const common: Translation<'common'> = {
  quoted: '« {text} »',
  asSentence: '{label}.',
  seconds: '{seconds} s',
  moves: '{count, plural, one {# coup} other {# coups}}',
  days: '{count, plural, one {# jour} other {# jours}}',
  place: 'ligne {row, number}, colonne {column, number}',
  cellTitle: 'Ligne {row, number}, colonne {column, number}',
  inFile: '{name} : {text}',
  inFileOnLine: '{name}, ligne {line} : {text}',
  onLine: 'Ligne {line} du fichier : {text}',
  notWritten: 'Impossible d’écrire {name}. {reason}',
  lake: 'lac de {size}',
  grid: '{size}, {colours, plural, one {# couleur} other {# couleurs}}',
  gridFrom: '{grid}, départ à la {place}',
  optimal: '{cost}, optimum prouvé',
  bestFound: '{cost}, meilleure solution trouvée (optimum ≥ {least, number})',
  bestFoundInMemory:
    '{cost}, meilleure solution trouvée (optimum ≥ {least, number} ; mémoire insuffisante pour une preuve)',
  withinLimit: '{solution}, dans la limite du jeu ({limit, number})',
  overLimit: '{solution}, au-delà de la limite du jeu ({limit, number})',
  searched: '{puzzle}, {solution}, après {time} de recherche.',
};
