import type { Translation } from '../catalogue';
import { exporting } from './messages/exporting';
import { library } from './messages/library';
import { orders } from './messages/orders';
import { painting } from './messages/painting';
import { pictures } from './messages/pictures';
import { programs } from './messages/programs';
import { puzzles } from './messages/puzzles';
import { reading } from './messages/reading';
import { system } from './messages/system';

export const messages: Translation<'messages'> = {
  ...reading,
  ...puzzles,
  ...painting,
  ...orders,
  ...exporting,
  ...programs,
  ...library,
  ...pictures,
  ...system,
};
