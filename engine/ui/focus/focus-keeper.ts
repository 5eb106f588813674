import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addAppSystem, canvasWindowOf } from '../base/app-utils.js';
import { ancestorsOf, weakRefTo } from '../base/node-utils.js';
import { pollWatches } from '../base/ui-version.js';
import { focusedNode, focusNode, focusOrderOf } from './focus.js';
import { entryNodeFor } from './focus-entry.js';
import { fallbackFocus, type Place, placeOf } from './navigation.js';
import type { SceneSemantics } from './scene-semantics.js';
import { isFocusable, isOperable, semanticsOf } from './semantics.js';

/** Returns the late update that moves focus off a node that has lost it, and onto a menu that has just appeared. */
export function createFocusKeeper(sceneSemantics: SceneSemantics): () => void {
  const { scene, autoFocusNodes } = sceneSemantics;
  const offerTabStop = createTabStopOffer(sceneSemantics);
  let wasShown = new Set<WeakRef<SceneNode>>();
  let knownStamp = 0;
  let place: Place | undefined;
  /** The UI version at which the scene had nothing to focus. */
  let emptyVersion = -1;
  return () => {
    if (scene.app.layers.isCovered(scene)) return;
    const before = wasShown;
    const isLost = sceneSemantics.hasLostFocus;
    if (isLost) sceneSemantics.focus = undefined;
    const shown = [...autoFocusNodes].filter((node) => semanticsOf(node)?.autoFocus && isOperable(node));
    wasShown = new Set(shown.map(weakRefTo));
    // Focus that the game has just placed itself outranks autoFocus.
    const appeared =
      sceneSemantics.focus && sceneSemantics.focusStamp !== knownStamp
        ? []
        : shown.filter((node) => !before.has(weakRefTo(node)));
    const needsFocus = scene.modal && !focusedNode(scene.app) && emptyVersion !== pollWatches(scene);
    if (appeared.length > 0 || (isLost && sceneSemantics.isMenu) || needsFocus) {
      const order = focusOrderOf([sceneSemantics]);
      const fallback = isLost && place ? fallbackFocus(place, order) : undefined;
      const first =
        firstWithin(appeared, order) ??
        sceneSemantics.focus ??
        fallback ??
        firstWithin(shown, order) ??
        (order[0] && entryNodeFor(order[0]));
      if (first) focusNode(first);
      else emptyVersion = pollWatches(scene);
    }
    knownStamp = sceneSemantics.focusStamp;
    place = sceneSemantics.focus && placeOf(sceneSemantics.focus);
    offerTabStop();
  };
}

function firstWithin(tops: readonly SceneNode[], order: readonly SceneNode[]): SceneNode | undefined {
  if (tops.length === 0) return undefined;
  const wanted = new Set(tops);
  for (const node of order) {
    const top = ancestorsOf(node).find((each) => wanted.has(each));
    if (top) return entryNodeFor(node, top);
  }
  return undefined;
}

/** Returns a function that makes the canvas a tab stop once the scene has something to focus. */
function createTabStopOffer({ scene, nodes }: SceneSemantics): () => void {
  /** The UI version at which no node was focusable. */
  let emptyVersion = -1;
  return () => {
    const canvas = canvasWindowOf(scene.app)?.canvas;
    if (!canvas || canvas.hasAttribute('tabindex')) return;
    const version = pollWatches(scene);
    if (version === emptyVersion) return;
    if ([...nodes.keys()].some(isFocusable)) {
      addAppSystem(scene.app, { onClose: () => canvas.removeAttribute('tabindex') });
      canvas.tabIndex = 0;
    } else emptyVersion = version;
  };
}
