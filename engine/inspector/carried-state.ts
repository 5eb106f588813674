import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import type { Session } from '../dev/session.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { Selection } from './selection.js';
import type { TimeControls } from './time-controls.js';
import type { Timeline } from './timeline.js';

/** What the inspector shows again after a reload. */
interface CarriedState {
  /** The selected item: its layer's index, and then each node's index among its siblings. Undefined stands for none. */
  readonly selected?: readonly number[];
  /** Whether the selected item is a node. A layer and its root have the same path. */
  readonly isNode?: boolean;
  readonly isPaused?: boolean;
  readonly isTimelineFocused?: boolean;
}

interface Parts {
  readonly selection: Selection;
  readonly time: TimeControls;
  readonly timeline: Timeline | undefined;
}

/** Restores what the panel showed before the reload, and offers its state for the next one. Returns a function that stops. */
export function carryState(session: Session, { selection, time, timeline }: Parts): () => void {
  const { app } = session;
  const carried = (session.toolState ?? {}) as CarriedState;
  session.toolState = undefined;
  selection.selected = selectionOf(app, carried);
  if (carried.isPaused && session.result) time.pause();
  if (carried.isTimelineFocused) timeline?.slider.focus();
  session.readToolState = (): CarriedState => ({
    ...stateOfSelection(app, selection.selected),
    isPaused: time.isPaused && !session.catchUp,
    isTimelineFocused: timeline?.slider.matches(':focus'),
  });
  return () => void (session.readToolState = undefined);
}

function stateOfSelection(app: Application, item: Layer | SceneNode | undefined): CarriedState {
  if (!item) return {};
  if (!(item instanceof SceneNode)) return { selected: [layersOf(app).indexOf(item)] };
  const path: number[] = [];
  for (let node = item; node.parent; node = node.parent) path.unshift(node.parent.children.indexOf(node));
  return { selected: [layersOf(app).indexOf(item.scene as Layer), ...path], isNode: true };
}

function selectionOf(app: Application, { selected, isNode }: CarriedState): Layer | SceneNode | undefined {
  if (!selected) return undefined;
  const [layerIndex, ...path] = selected;
  const layer = layersOf(app).at(layerIndex);
  if (!isNode) return layer;
  const root = layer instanceof SceneLayer ? layer.root : undefined;
  return path.reduce<SceneNode | undefined>((node, index) => node?.children[index], root);
}
