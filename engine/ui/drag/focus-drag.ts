import { controlOf } from '../../core/bindings.js';
import { addLayerHooks } from '../../core/layer-hooks.js';
import type { Vector2 } from '../../math/vector.js';
import { Listener, MENU_PRIORITY } from '../../scene/graph/listener.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneView } from '../../scene/scene-view.js';
import { ancestorsOf } from '../base/node-utils.js';
import { seeingViewOf } from '../base/views.js';
import { appFocusOf, focusNode, focusOrderOf } from '../focus/focus.js';
import { pressedControlOf } from '../focus/pressed-control.js';
import { type SceneSemantics, semanticsByScene } from '../focus/scene-semantics.js';
import { BUMPER_STEPS, type Direction, firstFocusable, semanticsOf } from '../focus/semantics.js';
import { mergeSemantics, setSemantics } from '../focus/set-semantics.js';
import { DoubleClickGuard } from '../widgets/double-click-guard.js';
import { scrollViewsAmong } from './auto-scroll.js';
import { DragLayer } from './drag-layer.js';
import { addPreview } from './drag-preview.js';
import type { Draggable } from './draggable.js';
import type { DropTarget } from './drop-target.js';
import { searchList, uncoveredSpotOf } from './focus-search.js';
import { boxOf, TargetButtons } from './target-buttons.js';

/**
 * A drag by keys, a pad or assistive technology. The layer is a dialog with an invisible button over each accepting
 * target, and one over the source that cancels. Focus moves among these buttons as it does in any dialog.
 */
export class FocusDrag<Data> extends DragLayer<Data> {
  readonly #dialog = this.root.addChild(new SceneNode());
  readonly #buttons = new TargetButtons(this.session, this.#dialog, (button, target) => {
    const name = target.accessibleName ?? (semanticsOf(target.node)?.name || target.type.name);
    this.#describe(button, name, target.node, () => this.#dropOnFocus());
  });
  #movePreview: ((point: Readonly<Vector2>) => void) | undefined;
  /** The button that had focus at the last update. */
  #chosen: SceneNode | undefined;

  constructor(draggable: Draggable<Data>) {
    super(draggable, false);
    const { session } = this;
    session.point = boxOf(session.source).center;
    session.onTargetLost = (target) => this.#buttons.remove(target);
    session.onEnding = () => focusNode((session.target && firstFocusable(session.target)) ?? session.source);
    const listener = new Listener({
      swallow: true,
      onKeyDown: (_, event) => this.#takeControl(pressedControlOf(event)),
      onPointerDown: () => true,
      onEnded: ({ touch, isTouch }) => isTouch && this.#dropAt(touch),
    });
    this.addListener(listener, MENU_PRIORITY + 1);
    const doubleClickGuard = new DoubleClickGuard(this, (layer) => layer.modal);
    addLayerHooks(this, {
      onEvent: (event) => {
        doubleClickGuard.onEvent(event);
        // Several keys may come within one frame.
        if (controlOf(event)) this.update();
      },
      onDetach: () => doubleClickGuard.onDetach(),
    });
  }

  protected prepare(): void {
    const { session } = this;
    const { source, draggable } = session;
    const { width, height } = boxOf(source);
    const move = addPreview(session, this.root, seeingViewOf(source) as SceneView, session.point);
    // The preview hangs off the middle of the target, so that the target stays in sight.
    const offset = Math.min(width, height) / 3;
    this.#movePreview = ({ x, y }) => move({ x: x + offset, y: y + offset });
    setSemantics(this.#dialog, { role: 'dialog', name: draggable._pickUpName });
    mergeSemantics(this.#dialog, { _isGrid: true });
    this.#describe(this.#buttons.sourceButton, draggable.cancelName, source, () => session.cancel());
    focusNode(this.#buttons.sourceButton);
    appFocusOf(session.app).showsRing = true;
  }

  protected follow(): void {
    const { session } = this;
    const { focus } = this.#semantics;
    const hasMoved = focus !== this.#chosen;
    const target = this.#buttons.targetOf(focus);
    this.#chosen = focus;
    if (hasMoved && focus) reveal(target?.node ?? session.source);
    if (hasMoved && !session.survey()) return;
    this.#buttons.update();
    const chosen = target && this.#buttons.buttonOf(target) ? target : undefined;
    session.point = this.#buttons.pointOn(chosen);
    this.#movePreview?.(session.point);
    if (hasMoved && chosen) session.run(() => session.draggable.onDragMove?.(session));
    session.moveOver(chosen, hasMoved);
  }

  get #semantics(): SceneSemantics {
    return semanticsByScene.get(this) as SceneSemantics;
  }

  #describe(button: SceneNode, name: string, node: SceneNode, onActivate: () => void): void {
    const onDirection = (direction: Direction): boolean => {
      let found: DropTarget<Data> | undefined;
      this.session.run(() => (found = searchList(this.session, node, direction)));
      if (!found) return false;
      this.#buttons.update();
      return focusNode(this.#buttons.buttonOf(found) ?? this.#buttons.sourceButton);
    };
    setSemantics(button, { role: 'button', name, onActivate, onDirection });
  }

  /** The shoulder buttons do what Tab does, and the controls that pick up also drop. */
  #takeControl(control: string): boolean {
    const step = BUMPER_STEPS[control];
    if (step) {
      const order = focusOrderOf([this.#semantics]);
      focusNode(order.at((order.indexOf(this.#chosen as SceneNode) + step) % order.length) as SceneNode);
    } else if (this.session.draggable.controls.some((each) => each === control)) this.#dropOnFocus();
    else return false;
    return true;
  }

  #dropOnFocus(): void {
    const { session } = this;
    session.run(() => {
      this.update();
      if (session.target && uncoveredSpotOf(session, session.target)) session.drop();
      else session.cancel();
    });
  }

  /** A click or a tap drops on the target under it, or else cancels. */
  #dropAt({ x, y }: Readonly<Vector2>): void {
    const { session } = this;
    session.run(() => {
      if (!session.survey()) return;
      session.point = { x, y };
      session.moveOver(session.targetAmong(session.nodesUnder(session.point)), true);
      session.drop();
    });
  }
}

function reveal(node: SceneNode): void {
  for (const scrollView of scrollViewsAmong(ancestorsOf(node).slice(1))) semanticsOf(scrollView)?._reveal?.(node);
}
