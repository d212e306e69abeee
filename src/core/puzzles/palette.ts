import { coloursNamed } from '../formats/colours/names';
import type { Symbols } from '../formats/colours/symbols';

export type Rgb = readonly [number, number, number];

export type Palette = (colour: number) => Rgb;

/** How a grid's file writes its colours. */
export interface ColourNames {
  /** In ascending order. */
  readonly labels: ArrayLike<number>;
  readonly symbols?: Symbols;
  readonly looks?: Symbols;
}

/**
 * Blue, orange, green, yellow, red, purple, pink and white. Each has a name of its own, and a shade that keeps it apart
 * from the others for colour-blind eyes too, as in Masataka Okabe and Kei Ito's palette.
 */
const PLAIN = [0x1c8bf6, 0xff8b12, 0x2d8c62, 0xe9e93a, 0xaa0e1e, 0x4e1c9b, 0xffa3ea, 0xfcfcfc];

/**
 * Each is the colour, neither grey nor garish, that is farthest from all before it to whoever sees the least
 * difference: with full colour vision, or without any one kind of cone.
 */
const FARTHEST = [
  0x550f2d, 0x9b4ba5, 0x0fcd91, 0xa591b9, 0x0f5f69, 0xc35f0f, 0x5fffaf, 0x232d5f, 0xeb5587, 0xafebeb, 0x695fd7,
  0xa5d773, 0xb99bff, 0x41550f, 0xc3915f, 0xb969cd, 0x7d414b, 0x694191, 0x699191, 0x91b9c3, 0x0fd7ff, 0x69694b,
  0x7d0f41, 0xebc3c3,
];

const DISTINCT = [...PLAIN, ...FARTHEST].map(unpack);

/** Even samples of viridis, by Stéfan van der Walt and Nathaniel Smith (CC0). */
const VIRIDIS = [0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725].map(unpack);

/** On a heat map, a cell that never changes. */
export const UNCHANGED: Rgb = [128, 128, 128];

/** Water is dark and ice is pale, whoever's it is, so the shore reads without colour vision. */
export const LAKE_COLOURS = {
  /** By who can reach it: no swan, the first, the second, both. */
  water: [
    [18, 58, 99],
    [16, 142, 132],
    [118, 88, 204],
    [30, 124, 204],
  ],
  /** The ice that melts next, by whose reach it borders, in the same order. */
  thawing: [
    [204, 214, 222],
    [70, 208, 160],
    [190, 146, 250],
    [92, 184, 255],
  ],
  ice: [238, 246, 251],
  /** It lies over the heat map too, which has no pink. */
  route: [255, 84, 132],
} as const satisfies Record<string, Rgb | readonly Rgb[]>;

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

/**
 * The first 32 looks are the same in every grid. More colours than that cannot all be told apart, so they spiral
 * from dark to light, with close numbers far apart in hue.
 */
export function floodColour(colour: number, colourCount: number): Rgb {
  if (colourCount <= DISTINCT.length) return DISTINCT[colour];
  const hue = colour * GOLDEN_ANGLE;
  const chroma = colour % 2 ? 0.09 : 0.14;
  return fromOklab(0.4 + (0.52 * colour) / colourCount, chroma * Math.cos(hue), chroma * Math.sin(hue));
}

/** The look of each colour of a grid. */
export function floodPalette({ labels, symbols, looks = symbols }: ColourNames): Palette {
  return looks ? paletteOfSymbols(looks, labels.length) : paletteOfNumbers(labels);
}

/** A number below 32 keeps its look while other colours come and go. Higher ones share out the looks that are left. */
function paletteOfNumbers(labels: ArrayLike<number>): Palette {
  if (labels.length > DISTINCT.length) return (colour) => floodColour(colour, labels.length);
  const numbers = Array.from(labels);
  const spare = DISTINCT.filter((_, number) => !numbers.includes(number));
  const looks = numbers.map((number) => DISTINCT[number] ?? spare.shift());
  return (colour) => looks[colour];
}

/** A symbol that names a colour has it, unless an earlier one has the very same. */
function paletteOfSymbols(symbols: Symbols, colourCount: number): Palette {
  const named = coloursNamed(symbols.slice(0, colourCount));
  const looks = named.map((hex, at) => (hex === undefined || named.indexOf(hex) < at ? undefined : unpack(hex)));
  const taken = looks.filter((look) => look !== undefined);
  if (taken.length === 0) return (colour) => floodColour(colour, colourCount);
  const palette = looks.map((look, colour) => {
    if (look || colourCount > DISTINCT.length) return look ?? floodColour(colour, colourCount);
    const spare = farthestFrom(taken);
    taken.push(spare);
    return spare;
  });
  return (colour) => palette[colour];
}

function farthestFrom(taken: readonly Rgb[]): Rgb {
  const distanceOf = ([red, green, blue]: Rgb): number =>
    Math.min(...taken.map((other) => Math.hypot(red - other[0], green - other[1], blue - other[2])));
  return DISTINCT.reduce((best, look) => (distanceOf(look) > distanceOf(best) ? look : best));
}

/** All are darker than ice. Pools with close numbers, which are often neighbours, are far apart in hue. */
export function poolColour(pool: number): Rgb {
  const hue = 4.2 + pool * GOLDEN_ANGLE;
  return fromOklab([0.56, 0.69, 0.48, 0.62, 0.41][pool % 5], 0.13 * Math.cos(hue), 0.13 * Math.sin(hue));
}

/** Black or white, whichever has more contrast. That is never under the 4.5 to 1 that WCAG asks of text. */
export function inkOn([red, green, blue]: Rgb): Rgb {
  const luminance = 0.2126 * toLight(red) + 0.7152 * toLight(green) + 0.0722 * toLight(blue);
  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? BLACK : WHITE;
}

/** From dark violet at 0 to yellow at 1. The 0/0 of a timeline without steps counts as 0. */
export function heatColour(share: number): Rgb {
  const place = (share > 0 ? Math.min(share, 1) : 0) * (VIRIDIS.length - 1);
  const [from, to] = [VIRIDIS[Math.floor(place)], VIRIDIS[Math.ceil(place)]];
  const mix = (channel: number): number => Math.round(from[channel] + (to[channel] - from[channel]) * (place % 1));
  return [mix(0), mix(1), mix(2)];
}

export function css([red, green, blue]: Rgb): string {
  return `rgb(${red} ${green} ${blue})`;
}

export function unpack(hex: number): Rgb {
  return [hex >> 16, (hex >> 8) & 0xff, hex & 0xff];
}

/** Oklab is Björn Ottosson's colour space, in which equal distances look equal. */
function fromOklab(lightness: number, a: number, b: number): Rgb {
  const long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const short = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    toByte(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short),
    toByte(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short),
    toByte(-0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short),
  ];
}

export function toOklab(colour: Rgb): [lightness: number, a: number, b: number] {
  const [red, green, blue] = colour.map(toLight);
  const long = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  const medium = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  const short = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  return [
    0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short,
    1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short,
    0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short,
  ];
}

function toLight(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function toByte(light: number): number {
  const value = light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
  return Math.round(255 * Math.min(1, Math.max(0, value)));
}
