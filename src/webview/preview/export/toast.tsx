import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { Button } from '../../controls';
import { dismissExport, exportNews } from './exporter';

export function ExportToast(): VNode | null {
  if (!exportNews.value) return null;
  const { text, progress } = exportNews.value;
  return (
    <div class="toast" role="status">
      <span>{text}</span>
      {progress !== undefined && <progress value={progress} aria-label={t('images.progress')} />}
      <Button class="link" onPress={dismissExport}>
        {t(progress === undefined ? 'images.close' : 'images.cancel')}
      </Button>
    </div>
  );
}
