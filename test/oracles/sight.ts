// How far apart colours look, to full colour vision and to each kind of dichromat.

/** On linear RGB, at full severity: Machado, Oliveira and Fernandes (2009). */
// prettier-ignore
export const SIGHTS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

// The two matrices of Björn Ottosson's Oklab.
const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

const times = (matrix, [x, y, z]) => matrix.map(([a, b, c]) => a * x + b * y + c * z);
const linear = (rgb) => rgb.map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));

/** Oklab times 100, in which a difference of about 2 is just noticeable. */
export function appearance(rgb, sight = SIGHTS.typical) {
  const seen = times(sight, linear(rgb)).map((light) => Math.min(1, Math.max(0, light)));
  return times(TO_OKLAB, times(TO_CONES, seen).map(Math.cbrt)).map((value) => value * 100);
}

export const difference = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** As WCAG 2 defines it. */
export function contrast(a, b) {
  const [x, y] = [a, b].map((rgb) => times([[0.2126, 0.7152, 0.0722]], linear(rgb))[0] + 0.05);
  return Math.max(x / y, y / x);
}
