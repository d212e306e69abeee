// A message for each code of a `Message`, in a file for each of core's tables. words/say.ts gives them their values.
import { exporting } from './messages/exporting';
import { library } from './messages/library';
import { orders } from './messages/orders';
import { painting } from './messages/painting';
import { pictures } from './messages/pictures';
import { programs } from './messages/programs';
import { puzzles } from './messages/puzzles';
import { reading } from './messages/reading';
import { system } from './messages/system';

export const messages = {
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
