import type { MenuItem } from '../controls/menu';
import { send } from '../host';
import { swanIn } from '../lake/layers';
import type { PlayerLine } from '../play/player-line';
import type { Layers } from '../scene';

/** `line` is that of the game, while one is being played. */
export function markdownItem(line: PlayerLine | undefined, layers: Layers): MenuItem {
  return {
    label: 'Copy as Markdown',
    description: 'Copy every step’s board, with its queues or unlocks',
    run: () => send({ type: 'copyMarkdown', played: line?.played, swan: swanIn(layers) }),
  };
}
