import { sceneVersionOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { versions } from '../../text/platform-metrics.js';
import { themeChanges } from './theme.js';

/** A value that changes without notice, such as the result of a user's getter. */
interface Watch {
  readonly read: () => unknown;
  value: unknown;
}

/** What a scene's own version does not tell of its user interface. */
class UiChanges {
  /** Counts the changes that touch no node's transform or appearance, such as a new role. */
  count = 0;
  /** How much of the scene's version is due to `withoutUiChange`. */
  ignored = 0;
  readonly watches = new Set<Watch>();
  isPolling = false;
}

const changesByScene = /* @__PURE__ */ new WeakMap<SceneLayer, UiChanges>();

function changesOf(scene: SceneLayer): UiChanges {
  let changes = changesByScene.get(scene);
  if (!changes) changesByScene.set(scene, (changes = new UiChanges()));
  return changes;
}

/**
 * A number that rises when a scene's nodes, cameras, semantics, themes or fonts change, but not when a scroll view only
 * scrolls. Work that depends on nothing else can be skipped while the number stays the same.
 */
export function uiVersionOf(scene: SceneLayer): number {
  const { count, ignored } = changesOf(scene);
  return sceneVersionOf(scene.root) - ignored + count + themeChanges.count + versions.fonts;
}

/** As `uiVersionOf`, but scrolling and the like count too. */
export function placesVersionOf(scene: SceneLayer): number {
  return uiVersionOf(scene) + changesOf(scene).ignored;
}

/** Raises the UI version of the node's scene, if it is in one. */
export function noteUiChange({ scene }: SceneNode): void {
  if (scene) changesOf(scene).count++;
}

/** Runs a change that no layout depends on, such as a scroll or a caret's blink, and keeps it out of the UI version. */
export function withoutUiChange(node: SceneNode, change: () => void): void {
  const before = sceneVersionOf(node);
  change();
  if (node.scene) changesOf(node.scene).ignored += sceneVersionOf(node) - before;
}

/** Has `pollWatches` raise the scene's UI version whenever `read` gives a new result. Returns a function that stops it. */
export function watchValue(scene: SceneLayer, read: () => unknown): () => void {
  const { watches } = changesOf(scene);
  const watch = { read, value: undefined };
  watches.add(watch);
  return () => watches.delete(watch);
}

/** Reads the scene's watched values, and returns its UI version. */
export function pollWatches(scene: SceneLayer): number {
  const changes = changesOf(scene);
  // A watched getter may itself ask for the version.
  if (changes.isPolling) return uiVersionOf(scene);
  changes.isPolling = true;
  for (const watch of changes.watches) {
    const value = readOrFail(watch);
    if (!Object.is(value, watch.value)) changes.count++;
    watch.value = value;
  }
  changes.isPolling = false;
  return uiVersionOf(scene);
}

/** A getter that throws counts as changed each time, so that the work which reads it next reports the error. */
function readOrFail({ read }: Watch): unknown {
  try {
    return read();
  } catch (error) {
    return { error };
  }
}
