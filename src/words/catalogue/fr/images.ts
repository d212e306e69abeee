import type { Translation } from '../catalogue';

export const images: Translation<'images'> = {
  markdown: 'Copier en Markdown',
  markdownTip: 'Copier chaque étape, avec ses files ou ce que gagnerait chaque couleur',
  savePng: 'Enregistrer l’étape en PNG',
  saveGif: 'Enregistrer l’animation en GIF',
  saveGraph: 'Enregistrer le graphe en DOT',
  saveTree: 'Enregistrer l’arbre en DOT',
  pngDialog: 'Enregistrer l’étape en PNG',
  gifDialog: 'Enregistrer l’animation en GIF',
  graphDialog: 'Enregistrer le graphe en DOT',
  treeDialog: 'Enregistrer l’arbre en DOT',
  pngFile: 'Image PNG',
  gifFile: 'Image GIF',
  dotFile: 'Graphviz DOT',

  makingPng: 'Création du PNG…',
  makingGif: 'Création du GIF…',
  progress: 'Images dessinées',
  cancel: 'Annuler',
  close: 'Fermer',
  failed: 'Impossible de créer le fichier : {cause}',
  noPng: 'Une image de {width}×{height} pixels ne peut pas être enregistrée en PNG.',
  noGif: 'Une image de {width}×{height} pixels ne peut pas être enregistrée en GIF.',

  stale: 'Obsolète : ces coups ne résolvent pas le puzzle actuel.',
  sampled: 'L’animation montre {frames, number} étapes sur {steps, number}, à intervalles réguliers.',
  cropped:
    'L’image montre la partie visible : lignes {top, number} à {bottom, number}, colonnes {left, number} à {right, number}.',
  tooSmallFor: 'Les cases sont trop petites pour afficher {names}.',
  numbersName: 'les numéros',
  tooManyCells: 'Il y a plus de cases que de pixels : certaines ne sont pas affichées.',
  zoomIn: 'Zoomez pour enregistrer une partie plus en détail.',

  tooManyRegions: 'La grille a {regions, number} régions, et un fichier DOT en accepte au plus {most, number}.',
  treeNeedsMoves: 'Sans coups, il n’y a pas d’arbre. Résolvez la grille ou jouez vous-même.',
  howToDraw: '`dot -Tsvg` le dessine par niveaux depuis le départ, et `neato -n -Tsvg` comme sur la grille.',
  howToRead:
    'Un sommet porte le nom d’une de ses cases : ligne et colonne, à partir de 1. Son étiquette est sa couleur.',
  graphTitle:
    'Régions après {moves, plural, one {# coup} other {# coups}}. À côté de chacune : sa distance à la zone inondée, au plus {depth}.',
  treeTitle:
    'Régions gagnées en {moves, plural, one {# coup} other {# coups}}. Sur chaque flèche : le coup qui gagne la région.',
};
