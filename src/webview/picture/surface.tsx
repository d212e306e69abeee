// What the picture and the board are both made of: pixels that fill the room that they get, and lines over them.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FoundBoard } from '../../core/pictures/board';
import { heightOf, widthOf, type Box, type Raster } from '../../core/pictures/pixels';
import { imageOf } from './browser-codec';

export const ARROWS: Readonly<Record<string, { x: number; y: number } | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Where a pointer is, in the raster's pixels. */
export function placeOn(surface: Element, { width, height }: Raster, event: MouseEvent): { x: number; y: number } {
  const shown = surface.getBoundingClientRect();
  return {
    x: width * clamp((event.clientX - shown.left) / shown.width, 0, 1),
    y: height * clamp((event.clientY - shown.top) / shown.height, 0, 1),
  };
}

export function Surface({ raster, children }: { raster: Raster; children: ComponentChildren }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current!.getContext('2d')!.putImageData(imageOf(raster), 0, 0), [raster]);
  return (
    <div class="room">
      <div class="surface" style={{ '--ratio': raster.width / raster.height }}>
        <canvas ref={canvas} width={raster.width} height={raster.height} />
        {children}
      </div>
    </div>
  );
}

/** The lines between a board's cells, and the marks of those that are unclear or selected. */
export function Lines({ board, frame, selected }: { board: FoundBoard; frame: Box; selected?: number }): VNode {
  const { rows, columns } = board;
  const scale = `scale(${widthOf(frame) / columns} ${heightOf(frame) / rows})`;
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${columns}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column} 0V${rows}`);
  const cornerOf = (cell: number): string => `M${cell % columns} ${Math.floor(cell / columns)}`;
  return (
    <g transform={`translate(${frame.left} ${frame.top}) ${scale}`}>
      <CasedPath name="rules" path={[...across, ...down].join('')} />
      <CasedPath
        name="unclear"
        path={board.unclearCells.map((cell) => `${cornerOf(cell)}m.3 .3l.4 .4m0 -.4l-.4 .4`).join('')}
      />
      {selected !== undefined && <CasedPath name="selected" path={`${cornerOf(selected)}h1v1h-1z`} />}
    </g>
  );
}

/** White on black, which shows on any colour. */
export function CasedPath({ name, path }: { name: string; path: string }): VNode {
  return (
    <g class={name}>
      <path class="casing" d={path} />
      <path d={path} />
    </g>
  );
}
