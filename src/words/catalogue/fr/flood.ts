import type { Translation } from '../catalogue';

export const flood: Translation<'flood'> = {
  noMove: 'Coup 0',
  notSolved: 'Pas encore résolue',
  oneColour: 'Déjà d’une seule couleur',
  progress: 'Cases inondées',
  noSolution: 'Résolvez la grille ou jouez vous-même.',
  noMovesYet: 'Vos coups s’afficheront ici.',

  flooded: 'Inondée à',
  justTaken: 'Dernier gain',
  cellsLeft: 'Cases restantes',
  takes: 'La couleur {colour} gagne {cells, plural, one {# case} other {# cases}}.',
  share: 'Grille inondée à {share}.',
  options: 'Ce que gagnerait chaque couleur',
  option: '{cells, plural, one {# case} other {# cases}}, {regions, plural, one {# région} other {# régions}}',
  tagNext: 'suivant',
  tagPlayed: 'joué',
  tagHint: 'indice',
  tagFinishes: 'élimine',
  nothingLeft: 'Il ne reste rien : la grille est d’une seule couleur.',
  unlisted:
    '{count, plural, one {# autre couleur n’est pas affichée} other {# autres couleurs ne sont pas affichées}}.',

  cell: 'Couleur {colour}',
  cellFromStart: 'Couleur {colour}, inondée dès le départ',
  cellByMove: 'Couleur {colour}, inondée au coup {move, number}',
  cellNever: 'Couleur {colour}, jamais inondée',

  colours: 'Couleurs',
  manyNames: '{count, plural, one {# couleur} other {# couleurs}}',
  manyNumbers: '{count, plural, one {# couleur} other {# couleurs}}, du foncé au clair',
  outline: 'La zone inondée',
  outlineName: 'le contour de la zone inondée',
  dotsName: 'les points du dernier coup',
  hint: 'Gagnée en suivant l’indice',
  hintName: 'l’indice',
  steady: 'La zone inondée garde sa couleur initiale pour ne pas clignoter',
  heatRamp: 'Inondée au coup',
  never: 'jamais',
  notYet: 'pas encore',
  numberIsMove: 'Numéro : le coup qui l’inonde',
  numberIsColour: 'Numéro : la couleur',
  labelIsColour: 'Étiquette : la couleur',
  numberIsDistance: 'Numéro : la distance à la zone inondée',
  distanceRamp: 'Distance à la zone inondée',
  corners: 'En coin : la distance à la zone inondée',
  cornersName: 'les distances',
  links: 'Régions voisines',
  linksName: 'le graphe',
  treeSoFar: 'Arbre déjà parcouru',
  treeToCome: 'Arbre à venir',
  treeName: 'l’arbre',

  chain: 'Chaîne vers la région la plus éloignée',
  distance: 'À {links, plural, one {# arête} other {# arêtes}} de la zone inondée',
  chainLeads:
    'La chaîne surlignée mène à la région la plus éloignée, à {links, plural, one {# arête} other {# arêtes}} de la zone inondée.',
  boundsSolutions:
    'Un coup réduit cette distance de 1 au plus : toute solution compte donc au moins {links, plural, one {# coup} other {# coups}}.',
  boundsFinishes:
    'Un coup réduit cette distance de 1 au plus : il faut donc encore au moins {links, plural, one {# coup} other {# coups}}.',
};
