import { catalogueOf } from './catalogue';
import { en } from './en/all';

export const catalogue = catalogueOf('en', en);
