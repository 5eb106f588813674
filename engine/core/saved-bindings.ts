import { describe } from '../checks/checks.js';
import { type ControlList, checkControls } from './bindings.js';

const FORMAT = 'hazel-web-input-map';
const VERSION = 1;

export function writeBindings(lists: Iterable<[string, ControlList]>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, bindings: Object.fromEntries(lists) });
}

/** Reads all of a saved map, or throws. */
export function readBindings(json: string): Map<string, ControlList> {
  const refuse = (reason: string, cause?: unknown): never => {
    throw new Error(`inputMap.load: ${reason} The current bindings are kept.`, { cause });
  };
  if (typeof json !== 'string') refuse(`expected the text that save() gave, but got ${describe(json)}.`);
  let saved: { format?: unknown; version?: unknown; bindings?: unknown } | null = null;
  try {
    saved = JSON.parse(json);
  } catch (error) {
    refuse(`the saved map is damaged, and is not JSON (${(error as Error).message}).`, error);
  }
  const { format, version, bindings } = saved ?? {};
  if (format !== FORMAT) refuse(`this is not a saved input map: its format is ${describe(format)}, not "${FORMAT}".`);
  if (typeof version === 'number' && version > VERSION)
    refuse(`the saved map has version ${version}, and this hazel-web reads up to ${VERSION}. Update hazel-web.`);
  if (version !== VERSION) refuse(`the saved map is damaged: its version is ${describe(version)}.`);
  if (typeof bindings !== 'object' || bindings === null || Array.isArray(bindings))
    return refuse(`the saved map is damaged: its bindings are ${describe(bindings)}.`);
  try {
    return new Map(Object.entries(bindings).map(([name, list]) => [name, checkControls(`"${name}"`, list)]));
  } catch (error) {
    return refuse(`the saved map is damaged: ${(error as Error).message}`, error);
  }
}
