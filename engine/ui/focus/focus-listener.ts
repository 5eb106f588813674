import { GamepadInputEvent } from '../../events/gamepad-events.js';
import { KeyEvent, KeyTypedEvent } from '../../events/key-events.js';
import { MouseScrolledEvent } from '../../events/mouse-events.js';
import { PointerInputEvent } from '../../events/pointer-events.js';
import { AccessibilityEvent, TextEditedEvent } from '../../events/ui-events.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { tryCall } from '../../scene/graph/hooks.js';
import type { SceneEvent } from '../../scene/graph/scene-event.js';
import { type Phase, PressListener, type ScenePress } from '../../scene/input/press-listener.js';
import { appFocusOf, clearFocus, commitDraft, focusedNode, focusNode, focusOrderOf, hasFocus } from './focus.js';
import { moveFocus, tab } from './focus-moves.js';
import type { SceneSemantics } from './scene-semantics.js';
import { semanticOrderOf } from './semantic-tree.js';
import { type Direction, type Editor, isOperable, semanticsOf } from './semantics.js';

const DIRECTION = /^(?:Arrow|Pad|PadLeftStick)(Left|Right|Up|Down)$/;
const ACTIVATOR = /^(Enter|NumpadEnter|Space|PadSouth)$/;
/** A stick steps once past the first value, and must come back below the second before it steps again. */
const [STICK_ON, STICK_OFF] = [0.5, 0.3];
/** Seconds. Keys have the system's own repeat. */
const [FIRST_REPEAT, NEXT_REPEAT] = [0.4, 0.12];

/** Operates a scene's focus with the keys, pads and text that reach it. Between scenes, the one with focus acts. */
export class FocusListener extends PressListener {
  #arming: ScenePress | undefined;
  #repeating: { readonly press: ScenePress; readonly direction: Direction; due: number } | undefined;

  /** @param keepFocus Runs before each key, so that a menu works from the moment that it appears. */
  constructor(
    private readonly holder: SceneSemantics,
    private readonly keepFocus: () => void,
  ) {
    super(['key', 'pointer', 'event']);
  }

  get _swallows(): boolean {
    return false;
  }

  _begin(press: ScenePress, event: SceneEvent): boolean {
    const { app } = this.holder.scene;
    this.keepFocus();
    const focus = focusedNode(app);
    if (press.latest instanceof PointerInputEvent) {
      appFocusOf(app).showsRing = false;
      commitDraft(app);
      if (this.#editor && !focus?.hitTest(press.touch.world) && !this.holder.scene.modal) clearFocus(app);
      return false;
    }
    if ((focus && focus.scene !== this.holder.scene) || !this.#take(press, event)) return false;
    appFocusOf(app).showsRing = true;
    event.stopPropagation();
    return true;
  }

  _onPhase(phase: Phase, press: ScenePress, event: SceneEvent): void {
    const { holder } = this;
    if (phase === 'moved') {
      if (ACTIVATOR.test(controlIn(press)) && !this.#editor) event.stopPropagation();
      else if (this.#take(press, event)) event.stopPropagation();
      return;
    }
    if (phase === 'ended') event.stopPropagation();
    if (this.#repeating?.press === press) this.#repeating = undefined;
    if (this.#arming !== press) return;
    const node = holder.armed;
    this.#arming = holder.armed = undefined;
    if (phase === 'ended' && node && hasFocus(node)) semanticsOf(node)?.onActivate?.();
  }

  override _onEvent(event: SceneEvent): void {
    const { source } = event;
    const { scene } = this.holder;
    if (source instanceof MouseScrolledEvent) appFocusOf(scene.app).showsRing = false;
    else if (source instanceof AccessibilityEvent) this.#assist(source, event);
    else if ((source instanceof KeyTypedEvent || source instanceof TextEditedEvent) && this.#editor) {
      event.stopPropagation();
      this.#editor.takeText(source);
    }
  }

  /** Steps again for a pad's direction that is held. */
  readonly repeat = (): void => {
    const { app } = this.holder.scene;
    const held = this.#repeating;
    if (!held) return;
    app.requestFrame();
    if (app.time + TIME_EPSILON < held.due) return;
    held.due = app.time + NEXT_REPEAT;
    moveFocus(this.holder, held.direction);
  };

  get #editor(): Editor | undefined {
    const { focus } = this.holder;
    return focus && hasFocus(focus) ? semanticsOf(focus)?._editor : undefined;
  }

  /** Acts on a press or its repeat. True if it was for focus, as it was if a widget's callback threw. */
  #take(press: ScenePress, event: SceneEvent): boolean {
    let isTaken = true;
    tryCall(this.holder.scene._context, () => (isTaken = this.#act(press, event)));
    return isTaken;
  }

  #act(press: ScenePress, { source }: SceneEvent): boolean {
    const { holder } = this;
    const { app } = holder.scene;
    const focus = focusedNode(app);
    const control = controlIn(press);
    if (source instanceof KeyEvent) {
      if (this.#editor?.takeKey(source)) return true;
      if (source.ctrlKey || source.metaKey || source.altKey) return false;
      if (control === 'Tab') return tab(app, source);
    }
    const direction = DIRECTION.exec(control)?.[1].toLowerCase() as Direction | undefined;
    if (direction && source instanceof GamepadInputEvent) return this.#onStick(press, direction, source.value);
    if (direction) return moveFocus(holder, direction);
    if (!focus) return false;
    if (control === 'Escape' && !holder.isMenu) clearFocus(app);
    else if (!ACTIVATOR.test(control)) return false;
    else if (!this.#arming) [this.#arming, holder.armed] = [press, focus];
    return true;
  }

  #onStick(press: ScenePress, direction: Direction, value: number): boolean {
    const { holder } = this;
    const { app } = holder.scene;
    if (!focusedNode(app) && !(holder.isMenu && focusOrderOf([holder]).length > 0)) return false;
    if (this.#repeating?.press === press && value < STICK_OFF) this.#repeating = undefined;
    else if (value >= STICK_ON && (!this.#repeating || !press.captors.includes(this))) {
      this.#repeating = { press, direction, due: app.time + FIRST_REPEAT };
      moveFocus(holder, direction);
    }
    return true;
  }

  #assist({ action, index }: AccessibilityEvent, event: SceneEvent): void {
    const { scene } = this.holder;
    const node = semanticOrderOf(scene.app).at(index);
    if (node?.scene !== scene) return;
    event.stopPropagation();
    if (action !== 'blur') focusNode(node);
    else if (hasFocus(node) && !scene.modal) clearFocus(scene.app);
    if (action === 'activate' && isOperable(node)) semanticsOf(node)?.onActivate?.();
  }
}

function controlIn({ id, latest }: ScenePress): string {
  return latest instanceof GamepadInputEvent ? latest.control : String(id);
}
