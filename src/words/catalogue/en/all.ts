import { buttons } from './buttons';
import { checking } from './checking';
import { command } from './command';
import { common } from './common';
import { creating } from './creating';
import { editor } from './editor';
import { exporting } from './exporting';
import { judging } from './judging';
import { making } from './making';
import { marking } from './marking';
import { messages } from './messages';
import { pictures } from './pictures';
import { preview } from './preview';
import { scoring } from './scoring';
import { solving } from './solving';

export const en = {
  buttons,
  checking,
  command,
  common,
  creating,
  editor,
  exporting,
  judging,
  making,
  marking,
  messages,
  pictures,
  preview,
  scoring,
  solving,
};
