import { isResumed } from '../../core/resumed-events.js';
import { GamepadInputEvent } from '../../events/gamepad-events.js';
import { KeyEvent, KeyTypedEvent } from '../../events/key-events.js';
import { MouseScrolledEvent } from '../../events/mouse-events.js';
import { AccessibilityEvent, TextEditedEvent } from '../../events/ui-events.js';
import { TIME_EPSILON } from '../../math/scalar.js';
import { Listener } from '../../scene/graph/listener.js';
import { callGuarded } from '../../scene/graph/node-access.js';
import { hitTestInView } from '../../scene/graph/parallax-access.js';
import type { SceneEvent } from '../../scene/graph/scene-event.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import { appFocusOf, clearFocus, commitComposition, focusedNode, focusNode, focusOrderOf, hasFocus } from './focus.js';
import { jumpFocus, moveFocus, tab } from './focus-moves.js';
import type { SceneSemantics } from './scene-semantics.js';
import { semanticOrderOf } from './semantic-tree.js';
import { type Direction, type Editor, isOperable, type JumpKey, semanticsOf } from './semantics.js';

const DIRECTION = /^(?:Arrow|Pad|PadLeftStick)(Left|Right|Up|Down)$/;
const JUMP = /^(PageUp|PageDown|Home|End)$/;
const ACTIVATOR = /^(Enter|NumpadEnter|Space|PadSouth)$/;
/** A stick steps once past the first value, and must come back below the second before it steps again. */
const [STICK_ON, STICK_OFF] = [0.5, 0.3];
/** The seconds before a held gamepad direction first repeats, and between repeats. Keys have the system's own repeat. */
const [FIRST_REPEAT, NEXT_REPEAT] = [0.4, 0.12];

/** Operates a scene's focus with the keys, gamepads and text that reach it. A scene ignores keys while another has focus. */
export class FocusListener extends Listener {
  readonly #semantics: SceneSemantics;
  readonly #keepFocus: () => void;
  /** The key or button that will activate the focused node when it is released. */
  #activating: ScenePress | undefined;
  #repeating: { readonly press: ScenePress; readonly direction: Direction; due: number } | undefined;

  /** @param keepFocus Runs before each press, so that a menu works from the moment that it appears. */
  constructor(semantics: SceneSemantics, keepFocus: () => void) {
    super({
      onPointerDown: (press) => this.#onPointerDown(press),
      onKeyDown: (press, event) => this.#onKeyDown(press, event),
      onMoved: (press, event) => this.#onKeyRepeat(press, event),
      onEnded: (press, event) => {
        event.stopPropagation();
        this.#endKey(press, true);
      },
      onCancelled: (press) => this.#endKey(press, false),
      onTyped: (event) => this.#onEvent(event),
      onEvent: (event) => this.#onEvent(event),
    });
    this.#semantics = semantics;
    this.#keepFocus = keepFocus;
  }

  /** A pointer hides the focus ring, and a press outside a text field ends the editing. It claims nothing. */
  #onPointerDown({ scene, touch }: ScenePress): boolean {
    const { app } = scene;
    this.#keepFocus();
    const focus = focusedNode(app);
    appFocusOf(app).showsRing = false;
    commitComposition(app);
    if (
      this.#editor &&
      !(focus && touch.view.shows(focus) && hitTestInView(focus, touch.view, touch.world)) &&
      !scene.modal
    )
      clearFocus(app);
    return false;
  }

  #onKeyDown(press: ScenePress, event: SceneEvent): boolean {
    const { scene } = press;
    if (isResumed(event.source)) return false;
    this.#keepFocus();
    const focus = focusedNode(scene.app);
    if ((focus && focus.scene !== scene) || !this.#tryToAct(press, event)) return false;
    appFocusOf(scene.app).showsRing = true;
    event.stopPropagation();
    return true;
  }

  #onKeyRepeat(press: ScenePress, event: SceneEvent): void {
    if ((ACTIVATOR.test(controlOf(press)) && !this.#editor) || this.#tryToAct(press, event)) event.stopPropagation();
  }

  #endKey(press: ScenePress, isReleased: boolean): void {
    if (this.#repeating?.press === press) this.#repeating = undefined;
    if (this.#activating !== press) return;
    const node = this.#semantics.pressedNode;
    this.#activating = this.#semantics.pressedNode = undefined;
    if (isReleased && node && hasFocus(node)) semanticsOf(node)?.onActivate?.();
  }

  #onEvent(event: SceneEvent): void {
    const { source } = event;
    const { scene } = this.#semantics;
    if (source instanceof MouseScrolledEvent) appFocusOf(scene.app).showsRing = false;
    else if (source instanceof AccessibilityEvent) this.#onAccessibilityEvent(source, event);
    else if ((source instanceof KeyTypedEvent || source instanceof TextEditedEvent) && this.#editor) {
      event.stopPropagation();
      this.#editor.takeText(source);
    }
  }

  /** Moves the focus again while a gamepad direction is held. Call it on each frame. */
  readonly repeat = (): void => {
    const { app } = this.#semantics.scene;
    const held = this.#repeating;
    if (!held) return;
    app.requestFrame();
    if (app.time + TIME_EPSILON < held.due) return;
    held.due = app.time + NEXT_REPEAT;
    moveFocus(this.#semantics, held.direction);
  };

  get #editor(): Editor | undefined {
    const { focus } = this.#semantics;
    return focus && hasFocus(focus) ? semanticsOf(focus)?._editor : undefined;
  }

  /** Acts on a press or its repeat, and returns whether the focus used it. If a widget's callback threw, it did. */
  #tryToAct(press: ScenePress, event: SceneEvent): boolean {
    let isTaken = true;
    callGuarded(press.scene, () => (isTaken = this.#act(press, event)));
    return isTaken;
  }

  #act(press: ScenePress, { source }: SceneEvent): boolean {
    const semantics = this.#semantics;
    const { app } = semantics.scene;
    const focus = focusedNode(app);
    const control = controlOf(press);
    if (source instanceof KeyEvent) {
      if (this.#editor?.takeKey(source)) return true;
      if (source.ctrlKey || source.metaKey || source.altKey) return false;
      if (control === 'Tab') return tab(app, source);
    }
    const direction = DIRECTION.exec(control)?.[1].toLowerCase() as Direction | undefined;
    if (direction && source instanceof GamepadInputEvent) return this.#onStick(press, direction, source.value);
    if (direction) return moveFocus(semantics, direction);
    if (!focus) return false;
    if (JUMP.test(control)) return jumpFocus(focus, control as JumpKey);
    if (control === 'Escape' && !semantics.isMenu) clearFocus(app);
    else if (!ACTIVATOR.test(control)) return false;
    else if (!this.#activating) [this.#activating, semantics.pressedNode] = [press, focus];
    return true;
  }

  #onStick(press: ScenePress, direction: Direction, value: number): boolean {
    const semantics = this.#semantics;
    const { app } = semantics.scene;
    if (!focusedNode(app) && !(semantics.isMenu && focusOrderOf([semantics]).length > 0)) return false;
    if (this.#repeating?.press === press && value < STICK_OFF) this.#repeating = undefined;
    else if (value >= STICK_ON && (!this.#repeating || !press.claimants.includes(this))) {
      this.#repeating = { press, direction, due: app.time + FIRST_REPEAT };
      moveFocus(semantics, direction);
    }
    return true;
  }

  #onAccessibilityEvent({ action, index }: AccessibilityEvent, event: SceneEvent): void {
    const { scene } = this.#semantics;
    const node = semanticOrderOf(scene.app).at(index);
    if (node?.scene !== scene) return;
    event.stopPropagation();
    if (action !== 'blur') focusNode(node);
    else if (hasFocus(node) && !scene.modal) clearFocus(scene.app);
    if (action === 'activate' && isOperable(node)) semanticsOf(node)?.onActivate?.();
  }
}

function controlOf({ id, latest }: ScenePress): string {
  return latest instanceof GamepadInputEvent ? latest.control : String(id);
}
