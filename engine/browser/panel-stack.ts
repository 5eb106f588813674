import type { AppSystem } from '../core/app-system.js';
import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import { WindowResizeEvent } from '../events/window-events.js';
import type { CanvasWindow } from './canvas-window.js';
import { Cleanup } from './cleanup.js';
import { FocusTrap } from './focus-trap.js';
import { HtmlOverlay } from './html-overlay.js';
import type { PanelBox } from './panel-box.js';
import { ShownPanel } from './shown-panel.js';

const stacks = /* @__PURE__ */ new WeakMap<Application, PanelStack>();

/** Keeps an app's HTML panels over its canvas, in the order of their layers. It exists while the app has a panel. */
export class PanelStack {
  readonly #panels = new Map<Layer, ShownPanel>();
  readonly #overlay: HtmlOverlay;
  readonly #trap: FocusTrap;
  readonly #cleanup = new Cleanup();

  static of(app: Application, window: CanvasWindow): PanelStack {
    return stacks.get(app) ?? new PanelStack(app, window);
  }

  private constructor(
    private readonly app: Application,
    private readonly window: CanvasWindow,
  ) {
    this.#overlay = new HtmlOverlay(window);
    this.#trap = new FocusTrap(this.#overlay.element, window.canvas, this.#cleanup);
    const system: AppSystem = {
      _observer: {
        coverChanged: () => this.#updateCover(),
        dispatch: (event) => {
          if (event instanceof WindowResizeEvent) this.#place();
        },
      },
    };
    stacks.set(app, this);
    this.#cleanup.add(() => stacks.delete(app));
    this.#cleanup.add(app._systems.add(system));
    this.#cleanup.add(this.#overlay.dispose);
    this.#cleanup.listenTo(window.canvas, 'fullscreenchange', () => {
      this.#place();
      for (const panel of this.#panels.values()) panel.takeFocus();
    });
  }

  add(box: PanelBox): void {
    const layers = [...this.app.layers];
    const [above] = layers.slice(layers.indexOf(box.layer) + 1).flatMap((layer) => this.#panels.get(layer) ?? []);
    (above?.box.element ?? this.#trap.end).before(box.element);
    this.#panels.set(box.layer, new ShownPanel(box, this.window, this.#overlay));
    this.#place();
  }

  remove(layer: Layer): void {
    this.#panels.get(layer)?.remove();
    this.#panels.delete(layer);
    if (this.#panels.size === 0) this.#cleanup.run();
  }

  /** The page draws every panel in front of the canvas, so a panel under a modal layer on the canvas fades out of its way. */
  updateOpacities(): void {
    let isUnderCanvas = false;
    for (const layer of this.app.layers._topFirst) {
      const box = this.#panels.get(layer)?.box;
      if (box) box.element.style.opacity = isUnderCanvas ? String(box.layer.coveredOpacity) : '';
      else isUnderCanvas ||= layer.modal;
    }
  }

  #updateCover(): void {
    const { layers } = this.app;
    // The bottom panel goes first, so that a covered panel notes its focus before the panel above takes that.
    for (const layer of layers) this.#panels.get(layer)?.update(layers.isCovered(layer));
    const modal = layers._topFirst.find((layer) => layer.modal);
    this.#trap.panel = modal && this.#panels.get(modal);
    this.updateOpacities();
  }

  #place(): void {
    this.#overlay.update();
    const { x, y, width, height } = this.#overlay.toCssRect(this.window.visibleRect);
    const place = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
    for (const { box } of this.#panels.values()) Object.assign(box.element.style, place);
  }
}
