import type { Translation } from '../catalogue';

export const doubts: Translation<'doubts'> = {
  digitsOrColumn: 'Il y a peut-être une case par chiffre, ou bien une seule case par ligne.',
  numberedRuns:
    'Ce sont peut-être des lignes de chiffres précédées de leur numéro. Dans ce cas, supprimez les numéros.',
  sizeOrRow: 'Ces nombres peuvent être la taille de la grille ou sa première ligne.',
  numberingOrCells:
    'Les nombres de la première ligne ou colonne se suivent : ce peut être une numérotation ou des cases.',
  totalsOrCells: 'La dernière ligne peut contenir des cases ou le total de chaque colonne.',
  oneOrSeveral: 'Le fichier peut contenir plusieurs grilles ou une seule.',
  blankLinesOrBoards:
    'Les lignes vides ou les commentaires séparent peut-être plusieurs grilles. Dans ce cas, écrivez la taille au-dessus de chacune.',
  boardsOrRows: 'Le fichier peut contenir une grille carrée par ligne, ou bien une seule grille.',
  rowOrRows: 'Cette ligne du fichier peut contenir tout un puzzle ou une seule de ses lignes.',
  columnOrText:
    'La première ou la dernière colonne contient peut-être des libellés ou des remarques. Dans ce cas, supprimez-la.',
  placesOrCells:
    'Le fichier décrit peut-être les cases une à une (ligne, colonne, couleur). Dans ce cas, enregistrez la grille sous forme de tableau.',
  rowOrText: 'Cette ligne peut faire partie du puzzle ou être du texte. Corrigez-la ou mettez « # » devant le texte.',
};
