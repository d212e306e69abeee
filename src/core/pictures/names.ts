// Plain names for a game's colours, and a board as CSV that uses them.
import { writeLegend } from '../formats/colours/legend';
import { toOklab, unpack, type Rgb } from '../puzzles/palette';
import type { FoundBoard } from './board';

/** What each name is commonly said of. The reader knows every one of them. */
const EVERYDAY: Readonly<Record<string, readonly number[]>> = {
  red: [0xff0000, 0xe03131, 0xb71c1c, 0xef5350, 0xdc4a20],
  orange: [0xf7821b, 0xffa726, 0xff7043, 0xd55e00],
  yellow: [0xffff00, 0xfcd535, 0xffee58, 0xfff59d],
  green: [0x00ff00, 0x2f9e44, 0x008000, 0x009e73, 0x66bb6a, 0x7e9d1e, 0x33d17a, 0xb3ffb3],
  blue: [0x0000ff, 0x1c6fd6, 0x42a5f5, 0x6f8cff, 0xa0c4ff, 0x457b9d],
  navy: [0x000080, 0x1f4068],
  teal: [0x008080, 0x26a69a],
  purple: [0x8e44c9, 0x800080, 0x605ca8, 0xab47bc],
  pink: [0xf78fb8, 0xffc0cb, 0xff1493, 0xed70a1, 0xf0b0ff],
  cyan: [0x00ffff, 0x3bc9db, 0x9bf6ff],
  brown: [0x8a5a33, 0x5d4037],
  grey: [0x8d949b, 0x606060, 0xb8b8b8],
  white: [0xffffff],
  black: [0x000000, 0x26282b],
};

const RARER: Readonly<Record<string, number>> = {
  magenta: 0xee11ee,
  lime: 0x7fff00,
  olive: 0x808000,
  maroon: 0x780a14,
  gold: 0xd4a72c,
  salmon: 0xfa8072,
  crimson: 0xdc143c,
  indigo: 0x4b0082,
  plum: 0xdda0dd,
  tan: 0xd2b48c,
  wheat: 0xf5deb3,
  silver: 0xc0c0c0,
  skyblue: 0x87ceeb,
  lightgreen: 0x90ee90,
  darkgreen: 0x0a5020,
};

/** In Oklab. A rarer name must fit better by this much. */
const RARITY = 0.06;
const WORST_FIT = 0.2;

/** The best fits are named first, and no name twice. A colour that no free name fits is `#rrggbb`. */
export function namesOf(colours: readonly Rgb[]): string[] {
  const fits = colours.flatMap((colour, at) => [
    ...Object.entries(EVERYDAY).map(([name, looks]) => ({ at, name, misfit: misfitOf(colour, looks) })),
    ...Object.entries(RARER).map(([name, look]) => ({ at, name, misfit: misfitOf(colour, [look]) + RARITY })),
  ]);
  const names: string[] = [];
  for (const { at, name, misfit } of fits.sort((a, b) => a.misfit - b.misfit))
    if (misfit <= WORST_FIT && !names.includes(name)) names[at] ??= name;
  return colours.map((colour, at) => names[at] ?? hexOf(colour));
}

/** A legend above the rows keeps the game's own colours. */
export function csvOf({ rows, columns, cells, colours }: FoundBoard): string {
  const names = namesOf(colours);
  const rowAt = (row: number): string[] => cells.slice(row * columns, (row + 1) * columns).map((at) => names[at]);
  const legend = writeLegend([...new Set(cells)].map((at) => [names[at], hexOf(colours[at])]));
  return legend + Array.from({ length: rows }, (_, row) => `${rowAt(row).join(',')}\n`).join('');
}

function misfitOf(colour: Rgb, looks: readonly number[]): number {
  const [lightness, a, b] = toOklab(colour);
  // A name says more of a colour's hue than of how light it is.
  const misfits = looks
    .map((look) => toOklab(unpack(look)))
    .map((look) => Math.hypot(0.55 * (lightness - look[0]), a - look[1], b - look[2]));
  return Math.min(...misfits);
}

function hexOf(colour: Rgb): string {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
