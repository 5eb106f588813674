import { Layer } from '../../core/layer.js';
import type { EngineEvent, Modifiers } from '../../events/event.js';
import { HtmlActionEvent } from '../../events/html-action-event.js';
import { KeyEvent, KeyPressedEvent } from '../../events/key-events.js';
import { HoverEndedEvent, MOUSE_ID, MouseScrolledEvent } from '../../events/mouse-events.js';
import {
  PointerInputEvent,
  PointerMovedEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from '../../events/pointer-events.js';
import { WindowResizeEvent } from '../../events/window-events.js';
import type { Vector2 } from '../../math/vector.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import type { EditorContext } from '../core/editor-context.js';
import { buttonOf, CameraInput } from './camera-input.js';
import { ClickSelection } from './click-selection.js';
import type { Pointer, ToolContext } from './handle.js';
import { KeyNudge } from './key-nudge.js';
import type { Navigation } from './navigation.js';
import { Overlay } from './overlay.js';
import { handleAt, Press } from './press.js';

export interface ToolsOptions {
  readonly editor: EditorContext;
  readonly navigation: Navigation;
  /** Undefined while no scene is open, or a game is running. */
  readonly contextOf: () => ToolContext | undefined;
  /** The commands that leave the document alone, and so let a drag go on. */
  readonly passiveCommands: ReadonlySet<string>;
}

/** Turns input into selections, edits and moves of the camera, and draws the gizmos. */
export class ToolsLayer extends Layer {
  readonly #options: ToolsOptions;
  readonly #camera: CameraInput;
  readonly #clicks = new ClickSelection();
  readonly #nudge = new KeyNudge();
  readonly #overlay = new Overlay();
  #press: { readonly id: number; readonly tool: Press } | undefined;
  /** The pointer's place in the view, while it is over the canvas or pressed. */
  #position: Vector2 | undefined;
  #modifiers: Modifiers = {};
  #hover: { readonly handle?: string; readonly node?: string } = {};

  constructor(options: ToolsOptions) {
    super({ name: 'Tools' });
    this.#options = options;
    this.#camera = new CameraInput(options.navigation, this.input);
    const { document, mode } = options.editor;
    for (const { changes } of [document, mode]) changes.add(() => this.#finish());
  }

  override onEvent(event: EngineEvent): void {
    if (!this.#press?.tool.isLive) this.#press = undefined;
    if (event instanceof PointerInputEvent) event.handled = this.#takePointer(event);
    else if (event instanceof KeyEvent) event.handled = this.#takeKey(event);
    else if (event instanceof HoverEndedEvent && !this.#press) this.#position = undefined;
    else if (event instanceof WindowResizeEvent) this.#options.navigation.refresh();
    // The command runs next, and must not become part of the drag's undo step.
    else if (event instanceof HtmlActionEvent && !this.#options.passiveCommands.has(event.action)) this.#finish();
    else if (event instanceof MouseScrolledEvent) {
      this.#camera.takeWheel(event);
      event.handled = true;
    }
  }

  /** Hover is found once a frame, since the camera or the scene may have moved under a still pointer. */
  override onUpdate(): void {
    const context = this.#options.contextOf();
    const press = this.#press?.tool;
    const pointer = context && !press && !this.#camera.cursor ? this.#pointerIn(context) : undefined;
    const handle = press?.handle ?? (context && pointer && handleAt(context, pointer));
    const isOverNodes = context && pointer && !handle;
    this.#hover = { handle: handle?.name, node: isOverNodes ? this.#clicks.frontAt(context, pointer) : undefined };
    const canMove = isOverNodes && this.#clicks.selectedAt(context, pointer) !== undefined;
    this.app.window.cursor = this.#camera.cursor ?? press?.cursor ?? handle?.cursor ?? (canMove ? 'move' : '');
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const context = this.#options.contextOf();
    if (!context) return;
    const renderer = Renderer2D.for(gl);
    const press = this.#press?.tool.isLive ? this.#press.tool : undefined;
    renderer.beginScene();
    this.#overlay.draw(renderer, context, {
      ...this.#hover,
      box: press?.box,
      step: press?.step,
      pointer: this.#position,
    });
    renderer.endScene();
  }

  #takePointer(event: PointerInputEvent): boolean {
    const press = this.#press;
    if (!press || press.id === event.id) [this.#position, this.#modifiers] = [{ x: event.x, y: event.y }, event];
    if (this.#camera.takePointer(event)) {
      if (this.#camera.isPinching) this.#cancel();
      if (event.id !== MOUSE_ID) this.#position = undefined;
      return true;
    }
    const context = this.#options.contextOf();
    if (!context || (buttonOf(event) ?? 'left') !== 'left') return false;
    const pointer = this.#pointerIn(context) as Pointer;
    if (event instanceof PointerPressedEvent) {
      this.#nudge.end();
      this.#press ??= { id: event.id, tool: new Press(context, this.#clicks, pointer) };
      return true;
    }
    if (press?.id !== event.id) return false;
    if (event instanceof PointerMovedEvent) press.tool.move(pointer);
    else {
      this.#press = undefined;
      if (event.id !== MOUSE_ID) this.#position = undefined;
      if (event instanceof PointerReleasedEvent) press.tool.release(pointer);
      else press.tool.cancel();
    }
    return true;
  }

  #takeKey(event: KeyEvent): boolean {
    const context = this.#options.contextOf();
    this.#modifiers = event;
    if (event.code === 'Space') return true;
    if (!context) return false;
    if (event.code === 'Escape' && event instanceof KeyPressedEvent) {
      const isBusy = this.#press !== undefined || context.document.selection.ids.length > 0;
      if (this.#press) this.#cancel();
      else context.document.selection.set([]);
      return isBusy;
    }
    if (!this.#press) return this.#nudge.takeKey(context, event);
    // Shift, Ctrl and Alt take effect at once, with no move of the pointer.
    this.#press.tool.move(this.#pointerIn(context) as Pointer);
    return false;
  }

  #pointerIn({ camera, settings }: ToolContext): Pointer | undefined {
    const view = this.#position;
    const { shiftKey = false, altKey = false, ctrlKey = false, metaKey = false } = this.#modifiers;
    const modKey = ctrlKey || metaKey;
    const isSnapping = settings.isSnapping.value !== modKey;
    return view && { view, world: camera.viewToWorld(view), isSnapping, shiftKey, altKey, modKey };
  }

  /** Ends a drag where it is. The rest of its press does nothing. */
  #finish(): void {
    const press = this.#press;
    this.#press = undefined;
    this.#nudge.end();
    press?.tool.finish();
    this.#options.editor.app.requestFrame();
  }

  #cancel(): void {
    this.#press?.tool.cancel();
    this.#press = undefined;
  }
}
