import type { Translation } from '../catalogue';

export const marking: Translation<'marking'> = {
  title: 'Notes',
  programs: '{count, plural, one {# programme} other {# programmes}}',
  chooseFolder: 'Choisir le dossier des programmes',
  notOnDisk: 'Les programmes doivent être des fichiers sur un disque.',
  noPrograms:
    '{name} : ce dossier ne contient aucun programme. Il doit contenir un fichier source ou un sous-dossier par auteur.',
  judgeAll: 'Évaluer {count, plural, one {# programme} other {# programmes}}',
  judgeAllAgain: 'Réévaluer tous les programmes',
  chooseCases: 'Choisir les cas pour tous les programmes',
  builtInCases: 'Les cas intégrés',
  builtInCasesDetail: 'Très petits cas, cas aléatoires, cas limites et pires cas',
  folderOfCases: 'Un dossier de puzzles…',
  filesOfCases: 'Des fichiers de puzzles…',
  mayRun: 'Exécuter {count, plural, one {# programme} other {# programmes}} avec vos droits ?',
  mayRunDetail:
    'Chacun s’exécute dans un dossier temporaire, mais ce n’est pas un bac à sable. Il peut lire, modifier et envoyer tout ce à quoi vous avez accès. N’exécutez que les programmes d’auteurs de confiance.',

  judging: 'Évaluation…',
  progress: 'Cas {number, number} sur {count, number} : {name}',
  megabytes: '{megabytes, number} Mo',
  movesOnSome: '{moves, number} sur {grids, plural, one {# grille} other {# grilles}}',
  input: 'Entrée : {input}',
  cutShort: 'L’évaluation a été arrêtée, donc les notes sont incomplètes.',
  passed: '{passed, plural, one {# programme accepté} other {# programmes acceptés}} sur {count, number}.',
  passedAndOthers:
    '{passed, plural, one {# programme accepté} other {# programmes acceptés}} sur {count, number} ; {others}.',
  skipped:
    '{count, plural, one {# fichier ignoré, car il ne ressemble pas à un programme} other {# fichiers ignorés, car ils ne ressemblent pas à des programmes}} : {names}',

  times: 'Temps total sur les cas que les deux réussissent : {first} {firstTime}, {second} {secondTime}.',
  noDifference: 'Aucune différence sur {shared, plural, one {# cas exécuté} other {# cas exécutés}} par les deux.',
  differences:
    'Ils diffèrent pour {count, number} cas sur {shared, plural, one {# exécuté} other {# exécutés}} par les deux :',
  largestDifferences:
    'Ils diffèrent pour {count, number} cas sur {shared, number} exécutés par les deux. Voici les {listed, number} plus grands écarts :',
  difference: '{name} : {first} {firstResult} ; {second} {secondResult}',
  withNote: '{result} ({note})',

  reportTitle: '{name} : {verdict}',
  smallestFailing: 'La plus petite entrée en échec',
  foundOn: 'Elle a été trouvée à partir de {name}.',
  foundOnWithSeed: 'Elle a été trouvée à partir de {name}, avec la graine {seed}.',
  timesHeading: 'Temps d’exécution',
  limits: 'Chaque cas dispose de {seconds, number} s de temps processeur et de {megabytes, number} Mo.',
  limitsByClock: 'Chaque cas dispose de {seconds, number} s en temps réel et de {megabytes, number} Mo.',
  group: 'Groupe',
  worstTime: 'Temps maximal',
  worstMemory: 'Mémoire maximale',
  case: 'Cas',
  size: 'Taille',

  export: 'Exporter les notes',
  nameFolder: 'Nommer un dossier pour les rapports et les réponses',
  onlyOnDisk: 'Les rapports ne peuvent être enregistrés que sur le disque où les programmes ont été exécutés.',
  reportsSaved: 'Le rapport et les réponses de chaque programme ont été enregistrés dans {folder}.',
  notAllSaved: 'Des réponses ou des rapports n’ont pas été enregistrés. {reason}',
};
