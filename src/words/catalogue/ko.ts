import { catalogueOf } from './catalogue';
import { ko } from './ko/all';
import { PARTICLES } from './ko/particles';

export const catalogue = catalogueOf('ko', ko, PARTICLES);
