import type { Picture } from '../puzzles/picture';
import { FloodScene } from './flood/scene';
import { Shapes } from './flood/shapes';
import { LakeScene } from './lake/scene';
import type { ShownSolution } from './messages';
import type { Scene } from './scene';

/** Makes a puzzle's scene for each solution that arrives, and keeps the work that they share. */
export type Stage = (solution?: ShownSolution) => Scene;

export function stageFor(picture: Picture): Stage {
  if (picture.kind === 'lake') {
    const scene = new LakeScene(picture);
    return () => scene;
  }
  const shapes = new Shapes(picture);
  return (solution) => new FloodScene(shapes, solution?.moves);
}
