import type { Translation } from '../catalogue';

export const images: Translation<'images'> = {
  markdown: 'Copier en Markdown',
  markdownTip: 'Copier la grille de chaque étape, avec ses files ou ce que prendrait chaque couleur',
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
  sampled: 'L’image montre {frames, number} des {steps, number} étapes, à intervalles réguliers.',
  cropped:
    'L’image montre la partie visible : lignes {top, number} à {bottom, number}, colonnes {left, number} à {right, number}.',
  tooSmallFor: 'Les cases sont trop petites pour afficher {names}.',
  numbersName: 'les numéros',
  tooManyCells: 'Il y a plus de cases que de pixels : certaines ne sont pas affichées.',
  zoomIn: 'Zoomez pour enregistrer une partie plus en détail.',

  tooManyRegions: 'La grille a {regions, number} régions, et un fichier DOT en accepte au plus {most, number}.',
  treeNeedsMoves: 'Un arbre demande des coups. Résolvez la grille, ou jouez vous-même.',
  howToDraw: '`dot -Tsvg` le dessine par niveaux depuis le départ, et `neato -n -Tsvg` comme sur la grille.',
  howToRead: 'Un nœud porte le nom d’une de ses cases : ligne et colonne, à partir de 1. Son étiquette est sa couleur.',
  graphTitle:
    'Régions après {moves, plural, one {# coup} other {# coups}}. À côté de chacune : sa distance à la zone inondée, au plus {depth}.',
  treeTitle:
    'Régions prises en {moves, plural, one {# coup} other {# coups}}. Sur chaque flèche : le coup qui prend la région.',
};
