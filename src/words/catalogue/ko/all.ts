import { annotating } from './annotating';
import { answers } from './answers';
import { buttons } from './buttons';
import { causes } from './causes';
import { checking } from './checking';
import { classicMistakes } from './classic-mistakes';
import { command } from './command';
import { common } from './common';
import { creating } from './creating';
import { details } from './details';
import { doubts } from './doubts';
import { editor } from './editor';
import { exporting } from './exporting';
import { flood } from './flood';
import { folders } from './folders';
import { formats } from './formats';
import { help } from './help';
import { images } from './images';
import { importing } from './importing';
import { judgeCommand } from './judge-command';
import { judgeSetup } from './judge-setup';
import { judging } from './judging';
import { keys } from './keys';
import { lake } from './lake';
import { layers } from './layers';
import { making } from './making';
import { markHeadings } from './mark-headings';
import { marking } from './marking';
import { messages } from './messages';
import { paintMode } from './paint-mode';
import { pictures } from './pictures';
import { placeholders } from './placeholders';
import { playing } from './playing';
import { preview } from './preview';
import { printing } from './printing';
import { questions } from './questions';
import { queues } from './queues';
import { resultsPage } from './results-page';
import { reviewing } from './reviewing';
import { saving } from './saving';
import { scoring } from './scoring';
import { shapes } from './shapes';
import { sharing } from './sharing';
import { solving } from './solving';
import { table } from './table';
import { usage } from './usage';
import { verdicts } from './verdicts';

export const ko = {
  annotating,
  answers,
  buttons,
  causes,
  checking,
  classicMistakes,
  command,
  common,
  creating,
  details,
  doubts,
  editor,
  exporting,
  flood,
  folders,
  formats,
  help,
  images,
  importing,
  judgeCommand,
  judgeSetup,
  judging,
  keys,
  lake,
  layers,
  making,
  markHeadings,
  marking,
  messages,
  paintMode,
  pictures,
  placeholders,
  playing,
  preview,
  printing,
  questions,
  queues,
  resultsPage,
  reviewing,
  saving,
  scoring,
  shapes,
  sharing,
  solving,
  table,
  usage,
  verdicts,
};
