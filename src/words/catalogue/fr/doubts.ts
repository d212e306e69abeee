import type { Translation } from '../catalogue';

export const doubts: Translation<'doubts'> = {
  digitsOrColumn: 'Une case peut correspondre à chaque chiffre, ou à chaque ligne.',
  numberedRuns:
    'Ce sont peut-être des lignes de chiffres précédées de leur numéro. Dans ce cas, supprimez les numéros.',
  sizeOrRow: 'Cette ligne peut être la taille de la grille, ou sa première ligne.',
  numberingOrCells:
    'Les nombres de la première ligne ou colonne se suivent : ce peut être une numérotation ou des cases.',
  totalsOrCells: 'La dernière ligne peut contenir des cases, ou le total de chaque colonne.',
  oneOrSeveral: 'Le fichier peut contenir plusieurs grilles, ou une seule.',
  blankLinesOrBoards:
    'Les lignes vides ou les commentaires séparent peut-être plusieurs grilles. Dans ce cas, écrivez la taille au-dessus de chacune.',
  boardsOrRows: 'Chaque ligne peut être une grille carrée entière, ou une ligne d’une seule grille.',
  rowOrRows: 'Cette ligne peut contenir toutes les lignes d’un puzzle, ou une seule.',
  columnOrText:
    'La première ou la dernière colonne contient peut-être des libellés ou des remarques. Dans ce cas, supprimez-la.',
  placesOrCells:
    'Chaque ligne donne peut-être la ligne, la colonne et la couleur d’une case. Dans ce cas, enregistrez la grille ligne par ligne.',
  rowOrText: 'Cette ligne peut faire partie du puzzle, ou être du texte. Corrigez-la, ou mettez « # » devant le texte.',
};
