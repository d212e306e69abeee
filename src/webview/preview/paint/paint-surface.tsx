import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../words/language';
import { useWindowEvent } from '../../hooks';
import { movePointer, pressPointer } from './paint-input';
import { painting } from './paint-mode';

const PEN_KEYS = [' ', 'Enter'];

/** It holds the board. While that is painted it takes the focus, and a screen reader leaves the arrows to it. */
export function PaintSurface({ children }: { children: ComponentChildren }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const isOn = painting.value !== undefined;
  useLayoutEffect(() => {
    if (isOn && document.hasFocus()) root.current!.focus();
  }, [isOn]);
  useWindowEvent('keyup', ({ key }) => PEN_KEYS.includes(key) && lift());
  useWindowEvent('blur', lift);
  return (
    <div
      class="board"
      ref={root}
      role={isOn ? 'application' : undefined}
      aria-label={isOn ? t('paintMode.board') : undefined}
      tabIndex={isOn ? 0 : -1}
      onPointerDown={(event) => painting.value && pressPointer(painting.value, event)}
      onPointerMove={(event) => painting.value && movePointer(painting.value, event)}
      onPointerUp={lift}
      onPointerCancel={() => painting.value?.pen.cancel()}
      onMouseDownCapture={keepFromPanning}
      onTouchStartCapture={keepFromPanning}
    >
      {children}
    </div>
  );
}

function lift(): void {
  painting.value?.pen.lift();
}

function keepFromPanning(event: Event): void {
  if (painting.value?.pen.isDown) event.stopPropagation();
}
