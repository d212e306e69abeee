// The picture, with the grid over it. Dragging a corner moves it, and dragging elsewhere says where to look.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { heightOf, widthOf, type Box } from '../../core/pictures/pixels';
import { t } from '../../words/language';
import type { Draft } from './draft';
import { ARROWS, CasedPath, clamp, Lines, placeOn, Surface } from './surface';

const CORNERS = [
  { across: 'left', down: 'top', label: 'pictures.topLeft' },
  { across: 'right', down: 'top', label: 'pictures.topRight' },
  { across: 'left', down: 'bottom', label: 'pictures.bottomLeft' },
  { across: 'right', down: 'bottom', label: 'pictures.bottomRight' },
] as const;

type Corner = (typeof CORNERS)[number];

/** In the picture's pixels. A shorter drag is a click. */
const SMALLEST_FRAME = 12;
const LARGE_STEP = 10;

export function PictureView({ draft }: { draft: Draft }): VNode {
  const { raster } = draft;
  const board = draft.board.value;
  const overlay = useRef<SVGSVGElement>(null);
  /** Without a corner, the box is being drawn afresh. */
  const drag = useSignal<{ box: Box; corner?: Corner }>();
  const frame = drag.value?.corner ? drag.value.box : board?.frame;

  function start(event: PointerEvent, corner?: Corner): void {
    if (event.button !== 0) return;
    const { x, y } = placeOn(overlay.current!, raster, event);
    overlay.current!.setPointerCapture(event.pointerId);
    drag.value = { box: corner ? frame! : { left: x, top: y, right: x, bottom: y }, corner };
  }

  function move(event: PointerEvent): void {
    if (!drag.value) return;
    const { box, corner } = drag.value;
    const { x, y } = placeOn(overlay.current!, raster, event);
    drag.value = { corner, box: corner ? withCorner(box, corner, x, y) : { ...box, right: x, bottom: y } };
  }

  function end(): void {
    if (!drag.value) return;
    const { box, corner } = drag.value;
    drag.value = undefined;
    if (corner && box !== board?.frame) draft.setFrame(box);
    const drawn = ordered(box);
    if (!corner && Math.min(widthOf(drawn), heightOf(drawn)) >= SMALLEST_FRAME) draft.lookIn(drawn);
  }

  function nudge(event: KeyboardEvent, corner: Corner): void {
    const step = ARROWS[event.key];
    if (!step || !frame) return;
    event.preventDefault();
    const length = event.shiftKey ? LARGE_STEP : 1;
    const x = clamp(frame[corner.across] + length * step.x, 0, raster.width);
    const y = clamp(frame[corner.down] + length * step.y, 0, raster.height);
    draft.setFrame(withCorner(frame, corner, x, y));
  }

  const percentOf = (place: number, whole: number): string => `${clamp((100 * place) / whole, 0, 100)}%`;
  return (
    <Surface raster={raster}>
      <svg
        ref={overlay}
        class="picture"
        viewBox={`0 0 ${raster.width} ${raster.height}`}
        role="img"
        aria-label={t('pictures.picture')}
        onPointerDown={(event) => start(event)}
        onPointerMove={move}
        onPointerUp={end}
        onPointerCancel={() => (drag.value = undefined)}
      >
        {board && frame && <Lines board={board} frame={frame} selected={draft.selected.value} />}
        {drag.value && !drag.value.corner && <CasedPath name="selected" path={outlineOf(drag.value.box)} />}
      </svg>
      {frame &&
        CORNERS.map((corner) => (
          <button
            key={corner.label}
            class="corner"
            aria-label={t(corner.label)}
            style={{
              left: percentOf(frame[corner.across], raster.width),
              top: percentOf(frame[corner.down], raster.height),
            }}
            onPointerDown={(event) => start(event, corner)}
            onKeyDown={(event) => nudge(event, corner)}
          />
        ))}
    </Surface>
  );
}

/** A corner stops short of the opposite sides. */
function withCorner(box: Box, { across, down }: Corner, x: number, y: number): Box {
  return {
    ...box,
    [across]: across === 'left' ? Math.min(x, box.right - SMALLEST_FRAME) : Math.max(x, box.left + SMALLEST_FRAME),
    [down]: down === 'top' ? Math.min(y, box.bottom - SMALLEST_FRAME) : Math.max(y, box.top + SMALLEST_FRAME),
  };
}

function ordered({ left, top, right, bottom }: Box): Box {
  return {
    left: Math.min(left, right),
    top: Math.min(top, bottom),
    right: Math.max(left, right),
    bottom: Math.max(top, bottom),
  };
}

function outlineOf({ left, top, right, bottom }: Box): string {
  return `M${left} ${top}H${right}V${bottom}H${left}Z`;
}
