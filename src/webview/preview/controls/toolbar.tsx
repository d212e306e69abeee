import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { Button, classes, IconButton, withShortcut } from '../../controls';
import { exportItems } from '../export/exporter';
import type { Layer } from '../layer';
import { painting, startPainting } from '../paint/paint-mode';
import { reviewItems } from '../review/review';
import { allLayers, layers, toggleLayer } from '../store/shown';
import { viewport } from '../store/viewport';
import { Menu } from './menu';
import type { MenuItem } from './menu-item';

/** The main layers, zoom, and a menu of the other layers and actions. Painting needs only the zoom. */
export function Toolbar(): VNode {
  return (
    <div class="toolbar">
      {!painting.value && (
        <div class="group layers" role="group" aria-label={t('preview.layers')}>
          {layersIn('toolbar').map((layer) => (
            <LayerSwitch layer={layer} />
          ))}
        </div>
      )}
      <div class="tools">
        <Zoom />
        {!painting.value && <More />}
      </div>
    </div>
  );
}

function LayerSwitch({ layer }: { layer: Layer }): VNode {
  const isTooSmall = viewport.transform.k < (layer.smallestCell ?? 0);
  const tip = withShortcut(t(layer.description), layer.key.toUpperCase());
  return (
    <Button
      class={classes({ toggle: true, 'is-out-of-sight': isTooSmall })}
      title={isTooSmall ? t('preview.outOfSight', { tip }) : tip}
      aria-pressed={layers.value.has(layer.id)}
      onPress={() => toggleLayer(layer)}
    >
      {t(layer.label)}
    </Button>
  );
}

function Zoom(): VNode {
  const { isFitted, isClosest } = viewport;
  return (
    <div class="group" role="group" aria-label={t('preview.zoom')}>
      <IconButton
        icon="zoom-out"
        label={t('preview.zoomOut')}
        shortcut="-"
        isEnabled={!isFitted}
        onPress={() => viewport.zoomOut()}
      />
      <IconButton
        icon="zoom-in"
        label={t('preview.zoomIn')}
        shortcut="+"
        isEnabled={!isClosest}
        onPress={() => viewport.zoomIn()}
      />
      <IconButton
        icon="screen-full"
        label={t('preview.fit')}
        shortcut="F"
        isEnabled={!isFitted}
        onPress={() => viewport.fit()}
      />
    </div>
  );
}

function More(): VNode {
  const layerItems = layersIn('menu').map((layer) => ({
    label: t(layer.label),
    description: t(layer.description),
    key: layer.key.toUpperCase(),
    isChecked: layers.value.has(layer.id),
    run: () => toggleLayer(layer),
  }));
  const paint: MenuItem = {
    label: t('paintMode.start'),
    key: 'E',
    description: t('paintMode.startTip'),
    run: startPainting,
  };
  return <Menu label={t('preview.more')} groups={[layerItems, reviewItems(), [paint], exportItems()]} />;
}

function layersIn(place: Layer['place']): Layer[] {
  return allLayers.value.filter((layer) => layer.place === place);
}
