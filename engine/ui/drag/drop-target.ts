import { checkBoolean, setOptions } from '../../checks/checks.js';
import { Component } from '../../scene/graph/component.js';
import { checkCallbacks } from '../../scene/graph/listener-hooks.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { checkString, requestFrameFor } from '../base/node-utils.js';
import { noteUiChange } from '../base/ui-version.js';
import { checkDragType, type Drag, type DragType } from './drag.js';

/**
 * How a target stands to the drags in progress. It is `available` while one that it accepts is elsewhere, `over` while
 * one is on it, and `refused` while a pointer holds one over it that it does not accept.
 */
export type DropState = 'idle' | 'available' | 'refused' | 'over';

/** With several drags at once, a target shows the first of these states that any of them gives it. */
const RANKS = ['over', 'refused', 'available'] as const;

/** Starting values for a `DropTarget`. Each sets the property of the same name. */
export interface DropTargetOptions<Data> {
  /** See `DropTarget.accessibleName`. */
  accessibleName?: string;
  /** See `DropTarget.enabled`. True by default. */
  enabled?: boolean;
  /** See `DropTarget.highlight`. True by default. */
  highlight?: boolean;
  /** See `DropTarget.accepts`. */
  accepts?(data: Data): boolean;
  /** See `DropTarget.onDrop`. */
  onDrop?(drag: Drag<Data>): void;
  /** See `DropTarget.onDragEnter`. */
  onDragEnter?(drag: Drag<Data>): void;
  /** See `DropTarget.onDragOver`. */
  onDragOver?(drag: Drag<Data>): void;
  /** See `DropTarget.onDragLeave`. */
  onDragLeave?(drag: Drag<Data>): void;
  /** See `DropTarget.onStateChange`. */
  onStateChange?(state: DropState): void;
}

/** What a target needs of a drag that knows of it. */
export interface TargetWatcher {
  forget(target: object): void;
}

const CALLBACKS = ['accepts', 'onDrop', 'onDragEnter', 'onDragOver', 'onDragLeave', 'onStateChange'];

const targetsByScene = /* @__PURE__ */ new WeakMap<SceneLayer, Set<{ readonly type: unknown }>>();

/** A scene's targets for one type, enabled or not. */
export function targetsIn<Data>(scene: SceneLayer, type: DragType<Data>): DropTarget<Data>[] {
  return [...(targetsByScene.get(scene) ?? [])].filter((target) => target.type === type) as DropTarget<Data>[];
}

/** Lets drags of one type be dropped on its node's rectangle. It takes none while `enabled` is false. */
export class DropTarget<Data> extends Component {
  /** The kind of thing that the target takes. */
  readonly type: DragType<Data>;
  /** What assistive technology calls the target during a drag. By default it is the node's accessible name. */
  accessibleName: string | undefined;
  /** Whether the theme's highlight marks the target while an accepted drag is over it. */
  highlight = true;
  /** Return false to refuse a drag. It is asked again on every frame, so it should change nothing. */
  accepts: ((data: Data) => boolean) | undefined;
  /** An accepted drag was dropped here. It runs after `onDragLeave`, and before the source's `onDragEnd`. */
  onDrop: ((drag: Drag<Data>) => void) | undefined;
  /** An accepted drag came over the target. */
  onDragEnter: ((drag: Drag<Data>) => void) | undefined;
  /** That drag has entered, or has moved over the target. */
  onDragOver: ((drag: Drag<Data>) => void) | undefined;
  /** Follows each `onDragEnter` once, however the drag leaves or ends. */
  onDragLeave: ((drag: Drag<Data>) => void) | undefined;
  /** `state` has changed. This is the place to light the target up. */
  onStateChange: ((state: DropState) => void) | undefined;
  readonly #states = new Map<TargetWatcher, DropState>();
  #state: DropState = 'idle';

  constructor(type: DragType<Data>, options: DropTargetOptions<NoInfer<Data>> = {}) {
    checkDragType('DropTarget', type);
    checkCallbacks('DropTarget', options, CALLBACKS, ['accessibleName', 'enabled', 'highlight']);
    checkString('DropTarget: accessibleName', options.accessibleName ?? '');
    checkBoolean('DropTarget: highlight', options.highlight ?? true);
    super();
    this.type = type;
    setOptions(this, options);
  }

  /** How the target stands to the drags in progress. */
  get state(): DropState {
    return this.#state;
  }

  /** While false, the target takes no drags. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    if (enabled === super.enabled) return;
    super.enabled = enabled;
    if (!this.isAdded) return;
    noteUiChange(this.node);
    requestFrameFor(this.node);
  }

  override onAddedToScene(scene: SceneLayer): void {
    targetsByScene.set(scene, (targetsByScene.get(scene) ?? new Set()).add(this));
    noteUiChange(scene.root);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    targetsByScene.get(scene)?.delete(this);
    noteUiChange(scene.root);
    for (const watcher of [...this.#states.keys()]) watcher.forget(this);
  }

  /** @internal Sets the state that one drag gives the target. */
  _setState(watcher: TargetWatcher, state: DropState): void {
    if (state === (this.#states.get(watcher) ?? 'idle')) return;
    if (state === 'idle') this.#states.delete(watcher);
    else this.#states.set(watcher, state);
    const before = this.#state;
    const states = [...this.#states.values()];
    this.#state = RANKS.find((each) => states.includes(each)) ?? 'idle';
    if (this.#state !== before) this.onStateChange?.(this.#state);
  }
}
