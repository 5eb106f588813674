import { resolveUrl } from '../formats/common/paths.js';
import { isAssetLink, type Json, type JsonObject, mapLinks, mapValues } from '../schema/json.js';
import type { NodeRecord } from './scene-data.js';

/** Writes the absolute URL `target` as the file at `base` would: relative if both have one origin, and with few escapes. */
export function relativeAddress(base: string, target: string): string {
  const [from, to] = [new URL(base), new URL(target)];
  if (from.protocol !== to.protocol || from.host !== to.host || !to.pathname.startsWith('/')) return target;
  const [folders, parts] = [from.pathname.split('/').slice(0, -1), to.pathname.split('/')];
  let shared = 0;
  while (shared < folders.length && shared < parts.length - 1 && folders[shared] === parts[shared]) shared++;
  const path = [...folders.slice(shared).map(() => '..'), ...parts.slice(shared).map(readable)].join('/');
  // A colon in the first part would make it a scheme.
  return path.replace(/^(?=[^/]*:|$)/, './') + to.search + to.hash;
}

/** Returns a function that converts an address in the file at `from` to the same address in the file at `to`. */
function addressMover(from: string, to: string): (address: string) => string {
  const moved = new Map<string, string>();
  return (address) => {
    if (!moved.has(address)) moved.set(address, address.startsWith('/') ? address : move(address, from, to));
    return moved.get(address) as string;
  };
}

/** Rewrites the addresses in some nodes of the file at `from`, for the file at `to`. */
export function moveAddresses<Node extends NodeRecord>(nodes: readonly Node[], from: string, to: string): Node[] {
  const moveAddress = addressMover(from, to);
  const moveAll = (properties: JsonObject): JsonObject =>
    mapLinks(properties, (link): Json => (isAssetLink(link) ? { ...link, address: moveAddress(link.address) } : link));
  return nodes.map((node) => ({
    ...node,
    prefab: node.prefab && moveAddress(node.prefab),
    properties: moveAll(node.properties),
    components: node.components.map((item) => ({ ...item, properties: moveAll(item.properties) })),
    overrides: node.overrides && mapValues(node.overrides, moveAll),
  }));
}

/** For a file that failed to load, a sentence on the characters that a URL would misread. Otherwise it is empty. */
export function escapeHintOf(address: string): string {
  return /#|%(?![\da-f]{2})/i.test(address) ? ' In a name, write "#" as "%23" and "%" as "%25".' : '';
}

function move(address: string, from: string, to: string): string {
  return /^[a-z][a-z\d+.-]+:/i.test(address) ? address : relativeAddress(to, resolveUrl(from, address));
}

function readable(part: string): string {
  try {
    return decodeURIComponent(part).replace(/[%#?/\\\t\n\r]|^ | $/g, encodeURIComponent);
  } catch {
    return part;
  }
}
