import type { MenuItem } from '../controls/menu';
import { send } from '../host';
import { swanIn } from '../lake/layers';
import type { MoveList } from '../play/move-list';
import type { Layers } from '../scene';

/** `moveList` is that of the game, while one is being played. */
export function markdownItem(moveList: MoveList | undefined, layers: Layers): MenuItem {
  return {
    label: 'Copy as Markdown',
    description: 'Copy every step’s board, with its queues or unlocks',
    run: () => send({ type: 'copyMarkdown', played: moveList?.played, swan: swanIn(layers) }),
  };
}
