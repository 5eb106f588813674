import { describe, setOptions } from '../../checks/checks.js';
import type { ControlList } from '../../core/bindings.js';
import { Component } from '../../scene/graph/component.js';
import { Listener, MENU_PRIORITY } from '../../scene/graph/listener.js';
import { checkCallbacks } from '../../scene/graph/listener-hooks.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { checkString } from '../base/node-utils.js';
import { hasFocus } from '../focus/focus.js';
import { pressedControlOf } from '../focus/pressed-control.js';
import { isOperable, semanticsOf } from '../focus/semantics.js';
import { watchLongPresses } from '../gestures/long-presses.js';
import { checkDragType, type Drag, type DragType } from './drag.js';
import { DragListener } from './drag-listener.js';
import { addDragSemantics } from './drag-semantics.js';
import type { DragSession } from './drag-session.js';
import { FocusDrag } from './focus-drag.js';

/** Starting values for a `Draggable`. Each sets the property of the same name. */
export interface DraggableOptions<Data> {
  /** See `Draggable.data`. */
  data?: Data;
  /** See `Draggable.enabled`. True by default. */
  enabled?: boolean;
  /** See `Draggable.accessibleName`. */
  accessibleName?: string;
  /** See `Draggable.pickUpName`. */
  pickUpName?: string;
  /** See `Draggable.cancelName`. `'Cancel'` by default. */
  cancelName?: string;
  /** See `Draggable.controls`. */
  controls?: ControlList;
  /** See `Draggable.preview`. */
  preview?(data: Data): SceneNode | undefined;
  /** See `Draggable.onDragStart`. */
  onDragStart?(drag: Drag<Data>): void;
  /** See `Draggable.onDragMove`. */
  onDragMove?(drag: Drag<Data>): void;
  /** See `Draggable.onDragEnd`. */
  onDragEnd?(drag: Drag<Data>): void;
}

const NAMES = ['accessibleName', 'pickUpName', 'cancelName'] as const;
const CALLBACKS = ['preview', 'onDragStart', 'onDragMove', 'onDragEnd'];

/** Lets its node be dragged to a `DropTarget`, by a finger, the mouse, keys, a pad or assistive technology. */
export class Draggable<Data> extends Component {
  /** The kind of thing that is dragged. Only targets of the same type see it. */
  readonly type: DragType<Data>;
  /** What a drag carries. While it is undefined, as for an empty slot, the node cannot be dragged. */
  data: Data | undefined;
  /** Replaces the node's accessible name. A node that has none gets the type's name. */
  accessibleName: string | undefined;
  /** What assistive technology calls picking the node up. By default it is "Move" and the node's accessible name. */
  pickUpName: string | undefined;
  /** What assistive technology calls putting the node back. */
  cancelName = 'Cancel';
  /** Returns a new node to follow the pointer, or undefined for none. By default a picture of the source follows. */
  preview: ((data: Data) => SceneNode | undefined) | undefined;
  /** A drag has started. Exactly one `onDragEnd` follows. */
  onDragStart: ((drag: Drag<Data>) => void) | undefined;
  /** The pointer has moved, or the keys have chosen another target. */
  onDragMove: ((drag: Drag<Data>) => void) | undefined;
  /** The drag has ended. Its `state` says whether it was dropped or cancelled. */
  onDragEnd: ((drag: Drag<Data>) => void) | undefined;
  /** @internal */
  _session: DragSession<Data> | undefined;
  #controls: ControlList = ['Space', 'PadWest'];
  readonly #pointerListener = new DragListener(this);
  readonly #keyListener = new Listener({
    swallow: true,
    onKeyDown: (_, event) =>
      this.#controls.some((control) => control === pressedControlOf(event)) && hasFocus(this.node) && this._pickUp(),
  });
  /** Takes from the node the semantics that the component gave it. */
  #restoreSemantics: (() => void) | undefined;

  constructor(type: DragType<Data>, options: DraggableOptions<NoInfer<Data>> = {}) {
    checkDragType('Draggable', type);
    checkCallbacks('Draggable', options, CALLBACKS, ['data', 'enabled', 'controls', ...NAMES]);
    for (const key of NAMES) checkString(`Draggable: ${key}`, options[key] ?? '');
    super();
    this.type = type;
    setOptions(this, options);
  }

  /** The drag in progress, if any. A node has one at a time. */
  get drag(): Drag<Data> | undefined {
    return this._session;
  }

  /** The keys and pad buttons that pick the focused node up, and drop it. Space and the west button by default. */
  get controls(): ControlList {
    return this.#controls;
  }

  set controls(controls: ControlList) {
    if (!(Array.isArray(controls) && controls.every((control) => typeof control === 'string')))
      throw new TypeError(`draggable.controls must be a list such as ['Space'], but got ${describe(controls)}.`);
    this.#controls = Object.freeze([...controls]) as ControlList;
  }

  /** While false, the node cannot be dragged. Turning it off cancels a drag. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    super.enabled = enabled;
    if (!enabled) this._session?.cancel();
  }

  override onAddedToScene(scene: SceneLayer): void {
    watchLongPresses(scene);
    if (!this.#pointerListener.isAdded) this.node.addListener(this.#pointerListener);
    if (!this.#keyListener.isAdded) this.node.addListener(this.#keyListener, MENU_PRIORITY - 1);
    if (!(this.#restoreSemantics && semanticsOf(this.node))) this.#restoreSemantics = addDragSemantics(this);
  }

  override onPause(): void {
    this._session?.cancel();
  }

  override onExit(): void {
    this._session?.cancel();
  }

  override onDestroy(): void {
    // A hook may have added the component again already.
    if (this.isAdded && this.#pointerListener.node === this.node) return;
    this.#pointerListener.remove();
    this.#keyListener.remove();
    this.#restoreSemantics?.();
    this.#restoreSemantics = undefined;
  }

  /** @internal */
  get _canStart(): boolean {
    const isReady = this.isAdded && this.enabled && this.data !== undefined && !this._session;
    return isReady && this.node.scene?.isAttached === true && isOperable(this.node);
  }

  /** @internal */
  get _pickUpName(): string {
    return this.pickUpName ?? `Move ${semanticsOf(this.node)?.name || this.type.name}`;
  }

  /** @internal Starts a drag by keys, and returns whether it could. */
  _pickUp(): boolean {
    if (!this._canStart) return false;
    new FocusDrag(this).start();
    return true;
  }
}
