import type { Component } from '../scene/graph/component.js';
import { SceneNode } from '../scene/graph/scene-node.js';

/** A child or a component of a node. */
export type Part = SceneNode | Component;

/**
 * Pairs the parts of a node with those that a second instance has made, by class and name. The parts that are known to be
 * the node's own go first, and match by class alone if they have been renamed.
 */
export function matchParts(own: readonly Part[], unknown: readonly Part[], made: readonly Part[]): Map<Part, Part> {
  const twins = new Map<Part, Part>();
  const matched = new Set<Part>();
  const match = (parts: readonly Part[], keyOf: (part: Part) => string): void => {
    const waiting = new Map<string, Part[]>();
    for (const twin of made.toReversed()) {
      if (matched.has(twin)) continue;
      if (!waiting.has(keyOf(twin))) waiting.set(keyOf(twin), []);
      waiting.get(keyOf(twin))?.push(twin);
    }
    for (const part of parts) {
      const alike = waiting.get(keyOf(part)) ?? [];
      const index = alike.findLastIndex((twin) => twin.constructor === part.constructor);
      if (index < 0 || twins.has(part)) continue;
      matched.add(alike[index]);
      twins.set(part, alike.splice(index, 1)[0]);
    }
  };
  match(own, nameOf);
  match(own, () => '');
  match(unknown, nameOf);
  return twins;
}

const nameOf = (part: Part): string => (part instanceof SceneNode ? part.name : '');
