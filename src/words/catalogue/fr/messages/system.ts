import type { SystemMessages } from '../../../../core/message';

export const system: Record<keyof SystemMessages, string> = {
  noSuchFile: 'Ce fichier n’existe pas.',
  isFolder: 'C’est un dossier, et non un fichier.',
  isNotRegularFile: 'C’est un tube, un socket ou un périphérique, et non un fichier.',
  fileUnreadable: 'Impossible de lire le fichier : {cause}.',
  fileInUse: '{name} semble ouvert dans un autre programme. Fermez-le, puis réessayez.',
  nameNotUtf8: 'Impossible de lire le fichier : son nom n’est pas en UTF-8 valide.',
  systemError: '{cause}.',
  solverFailed: 'Le solveur a rencontré une erreur ({cause}).',
  threadFailed: 'Un thread du solveur a rencontré une erreur ({cause}).',
  processNotStarted: 'Le processus du solveur n’a pas pu démarrer ({cause}).',
  processEnded: 'Le processus du solveur s’est arrêté trop tôt ({ending}).',
  processLimits:
    'Limites : {seconds, number} s par puzzle, {threads, plural, one {# thread} other {# threads}}, {megabytes, number} Mo.',
  processStarted: 'Le processus {id} du solveur a démarré.',
};
