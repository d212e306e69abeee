import { annotating } from './annotating';
import { answers } from './answers';
import { buttons } from './buttons';
import { checking } from './checking';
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
import { images } from './images';
import { importing } from './importing';
import { judging } from './judging';
import { keys } from './keys';
import { lake } from './lake';
import { layers } from './layers';
import { making } from './making';
import { marking } from './marking';
import { messages } from './messages';
import { paintMode } from './paint-mode';
import { pictures } from './pictures';
import { playing } from './playing';
import { preview } from './preview';
import { questions } from './questions';
import { queues } from './queues';
import { resultsPage } from './results-page';
import { reviewing } from './reviewing';
import { saving } from './saving';
import { scoring } from './scoring';
import { sharing } from './sharing';
import { solving } from './solving';

export const ko = {
  annotating,
  answers,
  buttons,
  checking,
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
  images,
  importing,
  judging,
  keys,
  lake,
  layers,
  making,
  marking,
  messages,
  paintMode,
  pictures,
  playing,
  preview,
  questions,
  queues,
  resultsPage,
  reviewing,
  saving,
  scoring,
  sharing,
  solving,
};
