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
  chooseCases: 'Choisir les tests communs à tous les programmes',
  builtInCases: 'Les tests intégrés',
  builtInCasesDetail: 'Petits tests, tests aléatoires, cas limites et pires cas',
  folderOfCases: 'Un dossier de puzzles…',
  filesOfCases: 'Des fichiers de puzzles…',
  mayRun: 'Exécuter {count, plural, one {# programme} other {# programmes}} avec vos droits ?',
  mayRunDetail:
    'Chacun s’exécute dans un dossier temporaire, mais ce n’est pas un bac à sable. Un programme peut lire, modifier et envoyer tout ce à quoi vous avez accès. N’exécutez que ceux dont les auteurs sont dignes de confiance.',

  judging: 'Évaluation…',
  progress: 'Test {number, number} sur {count, number} : {name}',
  megabytes: '{megabytes, number} Mo',
  movesOnSome: '{moves, number} sur {grids, plural, one {# grille} other {# grilles}}',
  input: 'Entrée : {input}',
  cutShort: 'L’évaluation a été arrêtée : les notes sont donc incomplètes.',
  passed: '{passed, plural, one {# programme accepté} other {# programmes acceptés}} sur {count, number}.',
  passedAndOthers:
    '{passed, plural, one {# programme accepté} other {# programmes acceptés}} sur {count, number} ; {others}.',
  skipped:
    '{count, plural, one {# fichier ignoré, car il ne ressemble pas à un programme} other {# fichiers ignorés, car ils ne ressemblent pas à des programmes}} : {names}',

  times: 'Temps total sur les tests que les deux réussissent : {firstTime} pour {first}, {secondTime} pour {second}.',
  noDifference: 'Aucune différence sur {shared, plural, one {# test exécuté} other {# tests exécutés}} par les deux.',
  differences:
    'Sur {shared, plural, one {# test exécuté} other {# tests exécutés}} par les deux, {count, plural, one {# donne un résultat différent} other {# donnent des résultats différents}} :',
  largestDifferences:
    'Sur {shared, number} tests exécutés par les deux, {count, number} donnent des résultats différents. Voici les {listed, number} plus grands écarts :',
  difference: '{name} : {firstResult} pour {first} ; {secondResult} pour {second}',
  withNote: '{result} ({note})',

  reportTitle: '{name} : {verdict}',
  smallestFailing: 'Le plus petit contre-exemple',
  foundOn: 'Il a été obtenu à partir du test {name}.',
  foundOnWithSeed: 'Il a été obtenu à partir du test {name}, avec la graine {seed}.',
  timesHeading: 'Temps d’exécution',
  limits: 'Chaque test est limité à {seconds, number} s de temps processeur et à {megabytes, number} Mo.',
  limitsByClock: 'Chaque test est limité à {seconds, number} s de temps écoulé et à {megabytes, number} Mo.',
  group: 'Groupe',
  worstTime: 'Temps maximal',
  worstMemory: 'Mémoire maximale',
  case: 'Test',
  size: 'Taille',

  export: 'Exporter les notes',
  nameFolder: 'Nommer un dossier pour les rapports et les réponses',
  onlyOnDisk: 'Les rapports ne peuvent être enregistrés que sur le disque où les programmes ont été exécutés.',
  reportsSaved: 'Le rapport et les réponses de chaque programme ont été enregistrés dans {folder}.',
  notAllSaved: 'Des réponses ou des rapports n’ont pas été enregistrés. {reason}',
};
