import type { Translation } from '../catalogue';

export const exporting: Translation<'exporting'> = {
  counting: 'Les lignes et les colonnes sont numérotées à partir de {first}.',
  meetingDay: 'Jour {day, number} : rencontre',
  swansMeet: 'Les cygnes se rejoignent le jour {day, number}.',
  firstSwan: 'Voici les files du premier cygne, en {place}.',
  secondSwan: 'Voici les files du second cygne, en {place}.',
  lakeMarks:
    '`{home}` est un cygne, `{water}` de l’eau, `{ice}` de la glace, et `{reached}` l’eau que le cygne a atteinte un jour précédent.',
  waterQueue: '`water` : les cases devenues de l’eau ce jour-là. Le jour 0, toute l’eau et les deux cygnes.',
  nextWaterQueue: '`nextWater` (`{nextWater}` et `{nextSwan}`) : la glace qui fond le lendemain.',
  swanQueue: '`swan` (`{swan}`) : les cases que le cygne atteint pour la première fois ce jour-là.',
  nextSwanQueue: '`nextSwan` (`{nextSwan}`) : la glace qui l’a arrêté.',
  queue: '**{size, number} :** {cells}',
  emptyQueue: 'vide',
  gridMarks:
    '`{taken}` marque les cases inondées par ce coup, et `{flooded}` celles qui l’étaient déjà. Les autres cases gardent leur couleur. Les tableaux indiquent ce que gagnerait chaque couleur au coup suivant ; celle qui est jouée est en gras.',
  resultWithMoves: '{summary}. Les coups : {moves}.',
  resultFromFile: '{summary}. Les coups, tirés du fichier {name} : {moves}.',
  start: 'Départ',
  justFlooded: 'Cases gagnées',
  unlocks: 'La couleur {colour} gagne',
  cells: '{count, plural, one {# case} other {# cases}}',
  lastCells: '{count, plural, one {# case, la dernière} other {# cases, les dernières}} de cette couleur',
  title: 'Puzzles',
  answersTitle: '{title} : corrigé',
  nameBlank: 'Nom :',
  gridBlank: 'Coups :',
  lakeBlank: 'Jour :',
  touching: 'Les cases se touchent par un côté, pas par un coin.',
  gridHeading: 'Grilles.',
  gridQuestion:
    'Chaque nombre représente une couleur, et les traits épais séparent les régions. Au départ, la zone inondée est la région de la case entourée. À chaque coup, elle prend une nouvelle couleur et absorbe les régions voisines de cette couleur. Inondez toute la grille en un minimum de coups.',
  gridAnswer:
    'Chaque case indique le coup qui l’inonde (0 pour la région de départ). Il peut exister d’autres solutions aussi courtes.',
  lakeHeading: 'Lacs.',
  lakeQuestion:
    'Les cases grises sont de la glace, les blanches de l’eau, et chaque L est un cygne sur l’eau. Chaque jour, la glace qui touche l’eau fond. Les cygnes vont aussi loin qu’ils veulent, mais seulement sur l’eau. Quel est le premier jour où ils peuvent se rejoindre ? Le lac est représenté le jour 0.',
  lakeAnswer:
    'Chaque case de glace indique le jour où elle fond. Les cercles marquent un plus court trajet, le jour de la rencontre.',
  answerWithMoves: '{result} : {moves}',
};
