import type { Viewport } from '../board/viewport';
import { button, element, iconButton, setEnabled } from '../../dom';
import type { Layer, Layers } from '../scene';
import { Menu, type MenuItem } from './menu';

/** The main layers, zoom, and a menu of the other layers and the `actions`. */
export class Toolbar {
  readonly #layerGroup = element('div', { class: 'group layers', role: 'group', 'aria-label': 'Layers' });
  readonly #zoomOut = iconButton({ icon: 'zoom-out', label: 'Zoom out', key: '-' }, () => this.viewport.zoomOut());
  readonly #zoomIn = iconButton({ icon: 'zoom-in', label: 'Zoom in', key: '+' }, () => this.viewport.zoomIn());
  readonly #fit = iconButton({ icon: 'screen-full', label: 'Fit', key: 'F' }, () => this.viewport.fit());
  readonly root: HTMLElement;
  #toggles = new Map<Layer, HTMLButtonElement>();
  #layers: readonly Layer[] = [];
  #on: Layers = new Set();

  constructor(
    private readonly viewport: Viewport,
    private readonly onToggle: (layer: Layer) => void,
    actions: () => readonly (readonly MenuItem[])[],
  ) {
    this.root = element(
      'div',
      { class: 'toolbar' },
      this.#layerGroup,
      element('div', { class: 'group', role: 'group', 'aria-label': 'Zoom' }, this.#zoomOut, this.#zoomIn, this.#fit),
      new Menu(() => [this.#layerItems(), ...actions()]).root,
    );
  }

  showLayers(layers: readonly Layer[], on: Layers): void {
    this.#on = on;
    if (layers !== this.#layers) {
      this.#layers = layers;
      this.#toggles = new Map(
        layers
          .filter(({ isInMenu, hasOwnSwitch }) => !isInMenu && !hasOwnSwitch)
          .map((layer) => [layer, button('toggle', () => this.onToggle(layer), layer.label)]),
      );
      this.#layerGroup.replaceChildren(...this.#toggles.values());
    }
    for (const [{ id }, toggle] of this.#toggles) toggle.ariaPressed = String(on.has(id));
  }

  showZoom(): void {
    const { isFitted, isClosest, transform } = this.viewport;
    setEnabled(this.#zoomOut, !isFitted);
    setEnabled(this.#fit, !isFitted);
    setEnabled(this.#zoomIn, !isClosest);
    for (const [{ description, key, smallestCell = 0 }, toggle] of this.#toggles) {
      const isTooSmall = transform.k < smallestCell;
      toggle.classList.toggle('is-out-of-sight', isTooSmall);
      toggle.title = `${description} (${key.toUpperCase()})${isTooSmall ? '. Zoom in to see it.' : ''}`;
    }
  }

  #layerItems(): MenuItem[] {
    return this.#layers
      .filter(({ isInMenu }) => isInMenu)
      .map((layer) => ({
        ...layer,
        key: layer.key.toUpperCase(),
        isChecked: this.#on.has(layer.id),
        run: () => this.onToggle(layer),
      }));
  }
}
