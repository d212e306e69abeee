import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../words/language';
import { IconButton } from '../../../controls';

interface Props {
  readonly label: string;
  readonly count: number;
  readonly pageSize: number;
  readonly itemAt: (index: number) => ComponentChildren;
}

/** A list that may hold millions of items, a page at a time. A new `key` takes it back to its first page. */
export function PagedList({ label, count, pageSize, itemAt }: Props): VNode {
  const [wanted, setWanted] = useState(0);
  const first = wanted < count ? wanted : 0;
  const end = Math.min(first + pageSize, count);
  return (
    <div class="paged-list">
      {count > pageSize && (
        <div class="group pager">
          <span class="quiet">{t('preview.page', { first: first + 1, last: end, count })}</span>
          <IconButton
            icon="chevron-left"
            label={t('preview.previousPage')}
            isEnabled={first > 0}
            onPress={() => setWanted(first - pageSize)}
          />
          <IconButton
            icon="chevron-right"
            label={t('preview.nextPage')}
            isEnabled={end < count}
            onPress={() => setWanted(end)}
          />
        </div>
      )}
      <ul aria-label={label}>
        {Array.from({ length: end - first }, (_, i) => (
          <li>{itemAt(first + i)}</li>
        ))}
      </ul>
    </div>
  );
}
