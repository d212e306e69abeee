import type { ExportMessages } from '../../../../core/puzzles/export-messages';

export const exporting: Record<keyof ExportMessages, string> = {
  boardTooLargeForMarkdown:
    'Un puzzle de {rows}×{columns} est trop grand pour le Markdown, limité à {side} lignes et {side} colonnes. ' +
    'L’aperçu et « floodthaw trace --json » en acceptent de plus grands.',
  traceTooLong:
    '{kind, select, lake {Un lac de {rows}×{columns} avec {steps, plural, one {# jour} other {# jours}} est trop grand} ' +
    'other {Une grille de {rows}×{columns} avec au moins {steps, plural, one {# coup} other {# coups}} est trop grande}} ' +
    'pour {form, select, json {une trace, limitée à {most, number} étapes à cette taille. L’aperçu en accepte davantage.} ' +
    'other {le Markdown, limité à {most, number} étapes à cette taille. L’aperçu et « floodthaw trace --json » en acceptent davantage.}}',
  boardTooLargeForSheet:
    '{kind, select, lake {Un lac de {rows}×{columns} est trop grand} other {Une grille de {rows}×{columns} est trop grande}} ' +
    'pour rester lisible sur papier. Une fiche accepte jusqu’à {side} lignes et {side} colonnes.',
  tooManyForSheet: 'Il y a trop de puzzles pour une fiche, qui en accepte jusqu’à {most}.',
};
