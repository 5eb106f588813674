import { checkInteger, checkKeys } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import { checkApp } from '../../core/check-app.js';
import type { Layer } from '../../core/layer.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { childrenInDrawOrder } from '../../scene/graph/traversal.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import { semanticsOf } from '../../ui/focus/semantics.js';
import { nameOfNode, namesOfComponents, textOf } from './describe.js';
import { machinesOf } from './find-state-machines.js';
import { snapshotJson } from './snapshot-json.js';
import { layersOf } from './state-walk.js';

/** Options for `snapshot`. */
export interface SnapshotOptions {
  /** Decimal places that numbers are rounded to. 2 by default. */
  precision?: number;
  /** Return false to leave out a node and its descendants. */
  filter?: (node: SceneNode) => boolean;
  /** Whether to list the classes of each node's components, the engine's own included. False by default. */
  components?: boolean;
}

type Round = (value: number) => number;

/** The properties that show only when they do not have these values. */
const DEFAULTS = {
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  skewX: 0,
  skewY: 0,
  anchorX: 0.5,
  anchorY: 0.5,
  opacity: 1,
  zOrder: 0,
  globalZOrder: 0,
} as const;

/** The stack as text, top layer first, with each scene's tree from back to front. The same state gives the same text. */
export function snapshot(app: Application, options: SnapshotOptions = {}): string {
  checkKeys('snapshot', options, ['precision', 'filter', 'components']);
  const precision = Math.min(checkInteger('snapshot: precision', options.precision ?? 2, 0), 20);
  const round: Round = (value) => Number(value.toFixed(precision)) + 0;
  const lines: string[] = [];
  for (const layer of layersOf(checkApp('snapshot', app)).reverse()) {
    lines.push(describeLayer(layer, round));
    const stack = layer instanceof SceneLayer ? [{ node: layer.root, depth: 1 }] : [];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { node, depth } = next;
      if (node.parent && options.filter?.(node) === false) continue;
      const components = options.components ? namesOfComponents(node).join(', ') : '';
      const line = describeNode(node, round) + (components && ` components=[${components}]`);
      const isBareRoot = !node.parent && line.endsWith(' "root" at (0, 0)');
      if (!isBareRoot) lines.push('  '.repeat(depth) + line);
      for (const child of childrenInDrawOrder(node._data).toReversed())
        stack.push({ node: child.node, depth: isBareRoot ? depth : depth + 1 });
    }
  }
  return lines.join('\n');
}

function describeLayer(layer: Layer, round: Round): string {
  const { layers, window } = layer.app;
  const words = [layers.isOverlay(layer) ? 'overlay' : 'layer', JSON.stringify(layer.name)];
  if (layer.modal) words.push('modal');
  if (layer.pausesBelow) words.push('pausesBelow');
  if (layer instanceof SceneLayer) {
    const { x, y, zoom, rotation } = layer.camera;
    if (x !== window.width / 2 || y !== window.height / 2) words.push(`camera=(${round(x)}, ${round(y)})`);
    if (zoom !== 1) words.push(`zoom=${round(zoom)}`);
    if (rotation !== 0) words.push(`rotation=${round(rotation)}`);
    if (layer.timeScale !== 1) words.push(`timeScale=${round(layer.timeScale)}`);
  }
  return [...words, ...ownState(layer, round)].join(' ');
}

function describeNode(node: SceneNode, round: Round): string {
  const words = [nameOfNode(node), `at (${round(node.x)}, ${round(node.y)})`];
  if (node.width > 0 || node.height > 0) words.push(`${round(node.width)}x${round(node.height)}`);
  const text = JSON.stringify(textOf(node));
  if (text && !words[0].endsWith(text)) words.push(`text=${text}`);
  words.push(...describeSemantics(node, round));
  if (node.tag !== undefined) words.push(`tag=${String(node.tag)}`);
  for (const [key, defaultValue] of Object.entries(DEFAULTS)) {
    const value = round(node[key as keyof typeof DEFAULTS]);
    if (value !== round(defaultValue)) words.push(`${key}=${value}`);
  }
  if (node.tint !== 0xffffff) words.push(`tint=#${node.tint.toString(16).padStart(6, '0')}`);
  words.push(...(['flipX', 'flipY', 'paused'] as const).filter((flag) => node[flag]));
  const { ySorter, ySortOffset } = node._data;
  if (ySorter) words.push('ySort');
  if (round(ySortOffset) !== 0) words.push(`ySortOffset=${round(ySortOffset)}`);
  if (!node.visible) words.push('hidden');
  return [...words, ...ownState(node, round)].join(' ');
}

function describeSemantics(node: SceneNode, round: Round): string[] {
  const semantics = semanticsOf(node);
  if (!semantics || semantics.role === 'text' || semantics.role === 'none') return [];
  const flags = (['disabled', 'checked', 'selected'] as const).filter((flag) => semantics[flag]);
  const value = typeof semantics.value === 'number' ? [`value=${round(semantics.value)}`] : [];
  return [`role=${semantics.role}`, ...flags, ...value];
}

function ownState(owner: Layer | SceneNode, round: Round): string[] {
  const words = machinesOf(owner).map(([name, { state }]) => `${name}=${state}`);
  const state = owner.onSnapshot?.();
  const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? round(value) : value);
  return state === undefined ? words : [...words, snapshotJson(state, rounded) ?? ''];
}
