import type { Translation } from '../catalogue';

export const shapes: Translation<'shapes'> = {
  natural: 'De l’eau et des plaques de glace, comme sur un vrai lac',
  random: 'Une case sur dix est de l’eau, et les cygnes sont n’importe où',
  solid: 'Que de la glace, avec les cygnes dans des coins opposés : l’attente la plus longue',
  channel: 'Un long chenal sinueux, puis une glace épaisse : la nage la plus longue',
};
