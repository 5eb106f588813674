// Tells whether the browser's app has reached the state that the test's app has.
import type { Application } from '../../core/application.js';
import { Layer } from '../../core/layer.js';
import { snapshot } from '../../diagnostics/common/snapshot.js';
import { layersOf } from '../../diagnostics/common/state-walk.js';
import { checksumOf } from '../../diagnostics/replay/checksum.js';
import { VERSION } from '../../diagnostics/replay/recording.js';
import { StateHasher } from '../../diagnostics/replay/state-hash.js';

const SHOWN_LINES = 6;
/** The most values in an array or an object that is compared. */
const MAX_VALUES = 64;

/** An app's state as plain data. */
export interface AppState {
  readonly checksum: string;
  readonly snapshot: string;
  /** For each layer, bottom first, its name and the JSON of its `plainFields`. */
  readonly layers: readonly { readonly name: string; readonly fields: Readonly<Record<string, string>> }[];
}

export function stateOf(app: Application, fieldsOf = plainFields): AppState {
  return {
    checksum: checksumOf(new StateHasher(VERSION).itemsOf(app), false),
    snapshot: `clearColor #${app.clearColor.toString(16).padStart(6, '0')}\n${snapshot(app)}`,
    layers: layersOf(app).map((layer) => ({ name: layer.name, fields: fieldsOf(layer) })),
  };
}

/**
 * No checksum covers what a layer's own `onRender` draws from. So unless the layer has an `onSnapshot`, its public fields
 * with small, plain data stand for that state.
 */
export function plainFields(layer: Layer): Record<string, string> {
  if (layer.onRender === Layer.prototype.onRender || layer.onSnapshot) return {};
  const fields = Object.entries(layer).filter(([key, value]) => !/^([_\u0275]|name$)/.test(key) && isPlain(value, 2));
  return Object.fromEntries(fields.map(([key, value]) => [key, JSON.stringify(value)]));
}

function isPlain(value: unknown, depth: number): boolean {
  // A path or a URL may differ between Node and the page.
  if (typeof value === 'string') return !/[\\/]/.test(value);
  if (typeof value !== 'object' || !value) return typeof value === 'number' || typeof value === 'boolean';
  const isList = Array.isArray(value) || value instanceof Float32Array;
  if (depth === 0 || (isList ? value.length > MAX_VALUES : Object.getPrototypeOf(value) !== Object.prototype))
    return false;
  const values = Object.values(value);
  return values.length <= MAX_VALUES && values.every((each) => isPlain(each, depth - 1));
}

/** Returns lines that show how the states differ, or undefined if they do not. */
export function describeDifference(inTest: AppState, inPage: AppState): string | undefined {
  // Bundlers add underscores and digits to the name of a class, and minifiers leave a letter or two.
  const nameOf = (name = ''): string => name.replace(/^_+|\$?\d+$/g, '');
  const isRenamed = (name: string, index: number): boolean =>
    nameOf(name).length > 2 && nameOf(name) !== nameOf(inPage.layers.at(index)?.name);
  if (inTest.checksum !== inPage.checksum || inTest.layers.some(({ name }, index) => isRenamed(name, index))) {
    const [testLines, pageLines] = [inTest.snapshot.split('\n'), inPage.snapshot.split('\n')];
    return (
      sideBySide(without(testLines, pageLines), without(pageLines, testLines)) ||
      "The difference is in something that a snapshot does not show, such as app.random or a node's colour or texture."
    );
  }
  const fields = inTest.layers.flatMap(({ name, fields }, index) =>
    Object.entries(fields).flatMap(([key, json]) => {
      const other = inPage.layers[index].fields[key] ?? json;
      return other === json ? [] : [[json, other].map((value) => `layer "${name}": ${key} = ${value}`)];
    }),
  );
  if (fields.length === 0) return undefined;
  const [testLines, pageLines] = [0, 1].map((side) => fields.map((pair) => pair[side]));
  return `${sideBySide(testLines, pageLines)}\nIf a field is no part of the game's state, give its layer an onSnapshot() that returns what is.`;
}

function without(lines: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    counts.set(line, (counts.get(line) ?? 0) - 1);
    return (counts.get(line) as number) < 0;
  });
}

function sideBySide(testLines: readonly string[], pageLines: readonly string[]): string {
  const list = (title: string, lines: readonly string[]): string[] => {
    const more = lines.length > SHOWN_LINES ? [`  (${lines.length - SHOWN_LINES} more)`] : [];
    return lines.length > 0 ? [title, ...lines.slice(0, SHOWN_LINES).map((line) => `  ${line.trim()}`), ...more] : [];
  };
  return [...list('Only in the test:', testLines), ...list('Only in the browser:', pageLines)].join('\n');
}
