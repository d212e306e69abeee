import type { Viewport } from '../board/viewport';
import type { Playback } from '../playback';
import { keyOf } from './key-names';

type Action = () => void;

/** What a key does now, if anything. `key` is in lower case, and is the same on every keyboard layout. */
type KeyActions = (key: string, isShifted: boolean) => Action | undefined;

/** Zooms and pans by key. `otherwise` is asked about any other key. */
export function bindKeys(viewport: Viewport, otherwise: KeyActions): void {
  const zooming: Record<string, Action | undefined> = {
    '+': () => viewport.zoomIn(),
    '=': () => viewport.zoomIn(),
    '-': () => viewport.zoomOut(),
    f: () => viewport.fit(),
  };
  const shifted: Record<string, Action | undefined> = {
    arrowleft: () => viewport.pan(-1, 0),
    arrowright: () => viewport.pan(1, 0),
    arrowup: () => viewport.pan(0, -1),
    arrowdown: () => viewport.pan(0, 1),
  };

  document.addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (belongsToControl(key, event.target)) return;
    const action = (event.shiftKey && shifted[key]) || zooming[key] || otherwise(key, event.shiftKey);
    if (!action) return;
    event.preventDefault();
    // Under Open With, VS Code would also undo the text's last edit.
    if (event.ctrlKey || event.metaKey) event.stopPropagation();
    action();
  });

  // A clicked button gives up the focus, so that Space then plays instead of clicking it again.
  document.addEventListener('click', ({ detail }) => {
    if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
}

export function playbackActionFor(key: string, playback: Playback): Action | undefined {
  const stride = (): number => Math.ceil(playback.lastStep / 10);
  const stepping: Record<string, Action | undefined> = {
    ' ': () => playback.toggle(),
    k: () => playback.toggle(),
    arrowleft: () => playback.skip(-1),
    arrowright: () => playback.skip(1),
    pagedown: () => playback.skip(stride()),
    pageup: () => playback.skip(-stride()),
    home: () => playback.goTo(0),
    end: () => playback.goTo(Infinity),
    '[': () => playback.shiftSpeed(-1),
    ']': () => playback.shiftSpeed(1),
  };
  return stepping[key];
}

function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement && target.type === 'number') return true;
  const isControl = target instanceof HTMLSelectElement || target instanceof HTMLButtonElement;
  return isControl && (key === ' ' || key === 'enter');
}
