// A sheet of puzzles as one HTML file, which needs nothing else and runs nothing. The answers begin on a new page.
import type { SheetAnswer, SheetQuestion } from '../api/exporting/sheet';
import type { CountFrom } from '../api/exporting/trace';
import { spellAll } from '../core/formats/colours/symbols';
import { describeCounting } from './exporting';
import { language, t } from './language';
import { describeSolution } from './solutions';
import { visible } from './text';

export type NamedAnswer = SheetAnswer & { readonly name: string };

/** The last three have Hangul: on Windows, on a Mac and on Linux. */
const FONTS = "Arial, Helvetica, 'Malgun Gothic', 'Apple SD Gothic Neo', 'Noto Sans CJK KR'";

const STYLE = `
@page { margin: 14mm; @bottom-center { content: counter(page); font: 9pt sans-serif; } }
body { max-width: 182mm; margin: 0 auto; color: #000; background: #fff; font: 10pt/1.35 ${FONTS}, sans-serif; }
:lang(ko) { word-break: keep-all; }
header { display: flex; align-items: baseline; gap: 10mm; }
h1 { flex: 1; margin: 0 0 2mm; font-size: 16pt; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 10pt; font-weight: normal; overflow-wrap: anywhere; }
p { margin: 0 0 1.5mm; }
figure { display: inline-block; min-width: 86mm; margin: 4mm 2mm 1mm 0; vertical-align: top; break-inside: avoid; }
figure > :not(svg) { width: 0; min-width: 100%; }
figcaption { box-sizing: border-box; margin-top: 2.5mm; padding-right: 4mm; }
svg { display: block; }
.blank { display: flex; gap: 2mm; padding-top: 2mm; }
.blank::after { content: ''; flex: 1; min-width: 50mm; border-bottom: 0.5pt solid; }
.answers { break-before: page; }
@media screen { body { padding: 10mm; } .answers { margin-top: 15mm; padding-top: 10mm; border-top: 1px dashed; } }
`;

/** Without `answers`, nothing in the file gives one away. */
export function sheetAsHtml(
  questions: readonly SheetQuestion[],
  answers: readonly NamedAnswer[] | undefined,
  countFrom: CountFrom,
  title = t('exporting.title'),
): string {
  const kinds = [...new Set(questions.map(({ description }) => description.kind))];
  const legend = (part: 'Question' | 'Answer'): string[] =>
    kinds.map((kind) => `<p><b>${t(`exporting.${kind}Heading`)}</b> ${t(`exporting.${kind}${part}`)}</p>`);
  const answerPages = answers && [
    `<section class="answers"><h1>${t('exporting.answersTitle', { title: escaped(title) })}</h1>`,
    ...legend('Answer'),
    // A file's name may give its answer away, so it stands only here.
    ...answers.map((answer, at) =>
      figure(at, escaped(answer.name), answer.board, `<figcaption>${describeAnswer(answer)}</figcaption>`),
    ),
    '</section>',
  ];
  return [
    '<!DOCTYPE html>',
    `<html lang="${language()}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<title>${escaped(title)}</title><style>${STYLE}</style></head><body>`,
    `<section><header><h1>${escaped(title)}</h1><span class="blank">${t('exporting.nameBlank')}</span></header>`,
    ...legend('Question'),
    `<p>${t('exporting.touching')} ${t('exporting.counting', { first: countFrom })}</p>`,
    ...questions.map(({ description, board }, at) =>
      figure(
        at,
        describeCounting(description, countFrom),
        board,
        `<figcaption class="blank">${t(`exporting.${description.kind}Blank`)}</figcaption>`,
      ),
    ),
    '</section>',
    ...(answerPages ?? []),
    '</body></html>\n',
  ].join('\n');
}

function figure(at: number, heading: string, board: string, caption: string): string {
  return `<figure><h2><b>${at + 1}.</b> ${heading}</h2>${board}${caption}</figure>`;
}

function describeAnswer({ solution }: SheetAnswer): string {
  if (solution.kind === 'lake') return `<b>${t('lake.day', { day: solution.days })}</b>`;
  const result = `<b>${describeSolution(solution)}</b>`;
  const moves = escaped(spellAll(solution.moves, solution.symbols).join(', '));
  return moves === '' ? result : t('exporting.answerWithMoves', { result, moves });
}

function escaped(text: string): string {
  return visible(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
