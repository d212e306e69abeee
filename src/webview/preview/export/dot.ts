// A grid's graph and tree in Graphviz's DOT language. They hold only numbers and our own words, so nothing needs escaping.
import { mergedLinks } from '../../../core/flood/explain/distances';
import { spell } from '../../../core/formats/colours/symbols';
import type { Rgb } from '../../../core/puzzles/palette';
import { placeOf } from '../../../core/puzzles/place';
import { t } from '../../../words/language';
import { paragraph } from '../../../words/paragraph';
import { mix, rgbOf, WHITE } from '../board/colours';
import type { FloodHistory } from '../flood/history';
import type { SceneFile } from '../scene';

type Attributes = Record<string, string | number>;

/** That is a file of about 20 MB, and far more than Graphviz lays out in good time. */
const MOST_DOT_REGIONS = 100_000;

const POINTS_A_CELL = 72;
const ON_CHAIN = { color: '#d99a00', penwidth: 4 };

export function dotFilesOf(history: FloodHistory): SceneFile[] {
  return [
    {
      label: t('images.saveGraph'),
      format: 'graph',
      make: (step, warning) => refusalOf('graph', history) ?? { text: graphAsDot(history, step, warning), step },
    },
    {
      label: t('images.saveTree'),
      format: 'tree',
      make: (_, warning) => refusalOf('tree', history) ?? { text: treeAsDot(history, warning) },
    },
  ];
}

function refusalOf(format: SceneFile['format'], { model, moves }: FloodHistory): { refusal: string } | undefined {
  const { regionCount } = model.regions;
  if (regionCount > MOST_DOT_REGIONS)
    return { refusal: t('images.tooManyRegions', { regions: regionCount, most: MOST_DOT_REGIONS }) };
  const needsMoves = format === 'tree' && moves.length === 0 && regionCount > 1;
  return needsMoves ? { refusal: t('images.treeNeedsMoves') } : undefined;
}

/** The regions after `step`, with the flood as one node, and the chain to the farthest region in bold. */
export function graphAsDot(history: FloodHistory, step: number, warning?: string): string {
  const { regions, grid } = history.model;
  const { distances, chain } = history.distancesAt(step);
  const nameOf = (region: number): string => (distances[region] === 0 ? 'flood' : nameOfRegion(history, region));
  const isOnChain = (region: number): boolean => distances[region] === 0 || chain[distances[region]] === region;
  const flood = { ...look(history, history.colourAt(step), grid.start), shape: 'doublecircle' };
  const statements = [statement('flood', { ...flood, cells: history.flooded[step], distance: 0 })];
  for (const [region, distance] of distances.entries()) {
    if (distance === 0) continue;
    const marks = { distance, xlabel: distance, ...(isOnChain(region) && ON_CHAIN) };
    statements.push(statement(nameOf(region), { ...regionAttributes(history, region), ...marks }));
  }
  for (const [from, to] of mergedLinks(regions, distances)) {
    const isLevel = distances[from] === distances[to];
    const marks = isLevel ? { constraint: 'false', color: 'gray' } : isOnChain(from) && isOnChain(to) ? ON_CHAIN : {};
    statements.push(statement(`${nameOf(from)} -- ${nameOf(to)}`, marks as Attributes));
  }
  const title = paragraph([t('images.graphTitle', { moves: step, depth: chain.length - 1 }), warning]);
  return file('graph regions', title, statements);
}

/** Each region that the moves take, under the one from which it is taken. */
export function treeAsDot(history: FloodHistory, warning?: string): string {
  const { parents, timeline, model } = history;
  const nameOf = (region: number): string => nameOfRegion(history, region);
  const { start } = model.regions;
  const statements = [
    statement(nameOf(start), { ...regionAttributes(history, start), shape: 'doublecircle', move: 0 }),
  ];
  for (const [region, parent] of parents.entries()) {
    if (parent < 0) continue;
    const move = timeline[model.anchors[region]];
    statements.push(
      statement(nameOf(region), { ...regionAttributes(history, region), move }),
      statement(`${nameOf(parent)} -> ${nameOf(region)}`, { label: move }),
    );
  }
  const title = paragraph([t('images.treeTitle', { moves: history.moves.length }), warning]);
  return file('digraph tree', title, statements);
}

function nameOfRegion({ model }: FloodHistory, region: number): string {
  const { row, column } = placeOf(model.anchors[region], model.grid.columns);
  return `r${row}c${column}`;
}

function regionAttributes(history: FloodHistory, region: number): Attributes {
  const { regions, anchors } = history.model;
  return { ...look(history, regions.colours[region], anchors[region]), cells: regions.sizes[region] };
}

function look({ model }: FloodHistory, colour: number, cell: number): Attributes {
  const { rows, columns, labels } = model.grid;
  const { row, column } = placeOf(cell, columns);
  // Pale, so that all text can be black: the distance beside a node takes the ink of its label.
  const fill = mix(rgbOf(model.pixelOf(colour)), WHITE, 0.4);
  const pos = `${column * POINTS_A_CELL},${(rows + 1 - row) * POINTS_A_CELL}`;
  return { label: spell(labels[colour], model.grid.symbols), fillcolor: hex(fill), pos };
}

function hex(colour: Rgb): string {
  return `#${colour.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function statement(subject: string, attributes: Attributes): string {
  const list = Object.entries(attributes).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return list.length > 0 ? `${subject} [${list.join(', ')}];` : `${subject};`;
}

function file(head: string, title: string, statements: readonly string[]): string {
  const lines = [
    `// ${t('images.howToDraw')}`,
    `// ${t('images.howToRead')}`,
    'node [shape=circle, style=filled, fontname=Helvetica];',
    'edge [fontname=Helvetica];',
    statement('graph', { label: title, fontname: 'Helvetica', outputorder: 'edgesfirst' }),
    ...statements,
  ];
  return `${head} {\n  ${lines.join('\n  ')}\n}\n`;
}
