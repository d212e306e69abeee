import type { Translation } from '../catalogue';

export const details: Translation<'details'> = {
  // Reading a file
  shape: '{rows, plural, one {# ligne} other {# lignes}} de {columns, plural, one {# case} other {# cases}}',
  startForms: '{names}, ou ligne,colonne en comptant à partir de 1',
  formatChoice: '{option} ({title})',
  chooseFormat: '{count, plural, =1 {Pour lire le fichier tel quel, utilisez} other {Utilisez}} {choices}.',

  // How a program ended
  exitCode: 'code de sortie {exitCode}',
  exception: '{name}{line, plural, =0 {} other { à la ligne {line}}}{hasRemark, select, true { ({remark})} other {}}',
  addressOrStack: 'adresse non valide ou récursion trop profonde pour la pile',
  address: 'adresse non valide',
  stack: 'récursion trop profonde pour la pile',
  assertion: 'échec d’une assertion ou exception non interceptée',
  division: 'division par zéro',
  memory: 'peut-être un manque de mémoire',

  // Why the system refused
  denied: 'accès refusé',
  diskFull: 'le disque est plein',
  overQuota: 'votre quota de disque est atteint',
  fileTooLarge: 'le fichier est trop volumineux',
  readOnlyDisk: 'le disque est en lecture seule',
  notFound: 'fichier ou dossier introuvable',
  exists: 'un fichier porte déjà ce nom',
  isFolder: 'un dossier porte déjà ce nom',
  notFolder: 'une partie du chemin n’est pas un dossier',
  nameTooLong: 'le nom est trop long',
  tooManyFiles: 'trop de fichiers sont ouverts',
  inUse: 'un autre programme l’utilise',
  unavailable: 'le système de fichiers est indisponible',
  workerRefused: 'le navigateur a refusé de le lancer',
};
