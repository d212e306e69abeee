import { catalogueOf } from './catalogue';
import { fr } from './fr/all';

export const catalogue = catalogueOf('fr', fr);
