// These hashes are stored, so none may change.
import { toBase64, toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2';
import { RELEASED_KIND } from '../core/kind';
import type { Puzzle } from '../core/puzzles/puzzle';
import { decode, type Content } from './decode';
import type { PuzzleInput } from './read';

/** A text is hashed in pieces, since replacing millions of line endings at once takes many times its memory. */
const PIECE_LENGTH = 1 << 16;
const INSEPARABLE = /\r\n|[\ud800-\udbff][\udc00-\udfff]/;

/** Stands for a text. It is the same for a document and for the file that saving it makes. */
export function fingerprintOf(content: Content): string {
  // Saving may change the line endings and add a last one.
  const text = decode(content).trimEnd();
  const hash = sha256.create();
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    if (INSEPARABLE.test(text.slice(end - 1, end + 1))) end++;
    hash.update(text.slice(start, end).replace(/\r\n?/g, '\n'));
  }
  return toBase64(hash.digest());
}

/** Stands for a puzzle and its start cell, however its file is written. */
export function keyOf(puzzle: Puzzle): string {
  const picture = puzzle.picture();
  const hash = sha256.create().update(`${RELEASED_KIND[picture.kind]} ${picture.rows} ${picture.columns} `);
  if (picture.kind === 'grid')
    hash.update(`${picture.start} ${picture.labels.length} `).update(bytesOf(picture.labels));
  if (picture.kind === 'grid' && picture.symbols) hash.update(JSON.stringify(picture.symbols));
  return toBase64url(hash.update(bytesOf(picture.cells)).digest());
}

/** Of a text exactly as it is. */
export function hashOf(text: string): string {
  return toBase64(sha256(text));
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** The same for two texts exactly when they are read alike. Unlike the hashes, it is not stored. */
export function nameOfInput({
  fingerprint,
  start,
  format,
  separator,
  firstLine,
}: Omit<PuzzleInput, 'content'> & { readonly fingerprint?: string }): string {
  return `${fingerprint} ${start} ${format} ${separator} ${firstLine}`;
}
