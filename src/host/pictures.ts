// Finds the board in a PNG or JPEG file. The editor has no need of this, since its page has the browser decode.
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { message, type Message } from '../core/message';
import type { FoundBoard } from '../core/pictures/board';
import { findBoard, type Hints } from '../core/pictures/find';
import { readHeader, type Header } from '../core/pictures/header';
import { MOST_MEGAPIXELS } from '../core/pictures/limits';
import { rasterOf, type Pixels, type Raster } from '../core/pictures/pixels';

/** The last chunk's name and checksum. */
const PNG_END = Buffer.from('49454e44ae426082', 'hex');

export function boardInPicture(bytes: Uint8Array, hints: Hints): FoundBoard | { readonly error: Message } {
  const header = readHeader(bytes);
  if ('error' in header) return header;
  let pixels: Pixels;
  try {
    pixels = decode(bytes, header);
  } catch {
    return { error: message('pictureDamaged', {}) };
  }
  return findBoard(upright(rasterOf(pixels), header), hints) ?? { error: message('noBoardInPicture', {}) };
}

function decode(bytes: Uint8Array, { format }: Header): Pixels {
  if (format === 'png') return PNG.sync.read(withoutTrailer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)));
  return jpeg.decode(bytes, { useTArray: true, maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: 1024 });
}

/** Some phones add data of their own to a screenshot, which viewers ignore and the decoder refuses. */
function withoutTrailer(png: Buffer): Buffer {
  const end = png.indexOf(PNG_END);
  return end < 0 ? png : png.subarray(0, end + PNG_END.length);
}

/** As a viewer shows it. Otherwise the flood would start in another corner. */
function upright(stored: Raster, { orientation }: Header): Raster {
  if (orientation < 2 || orientation > 8) return stored;
  const isTransposed = orientation >= 5;
  const flipsAcross = [2, 3, 7, 8].includes(orientation);
  const flipsDown = [3, 4, 6, 7].includes(orientation);
  const width = isTransposed ? stored.height : stored.width;
  const height = isTransposed ? stored.width : stored.height;
  const rgb = new Uint8Array(stored.rgb.length);
  for (let y = 0; y < stored.height; y++) {
    const down = flipsDown ? stored.height - 1 - y : y;
    for (let x = 0; x < stored.width; x++) {
      const across = flipsAcross ? stored.width - 1 - x : x;
      const to = 3 * (isTransposed ? across * width + down : down * width + across);
      const from = 3 * (y * stored.width + x);
      for (let channel = 0; channel < 3; channel++) rgb[to + channel] = stored.rgb[from + channel];
    }
  }
  return { width, height, rgb };
}
