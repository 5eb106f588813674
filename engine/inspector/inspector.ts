import { CanvasWindow } from '../browser/canvas-window.js';
import { checkKeys } from '../checks/checks.js';
import { Layer } from '../core/layer.js';
import { addLayerHooks } from '../core/layer-hooks.js';
import { removeLayer } from '../core/layer-stack-controller.js';
import { sessionOf } from '../dev/sessions.js';
import { observe } from '../diagnostics/common/observers.js';
import { toolLayers } from '../diagnostics/common/tool-layers.js';
import type { Recorder } from '../diagnostics/replay/recorder.js';
import { textureMemoryOf } from '../gl/texture-memory.js';
import type { SchemaList } from '../schema/schema.js';
import { carryState } from './carried-state.js';
import { button, element, setText } from './dom.js';
import { DrawCounter } from './draw-counter.js';
import { showEditor, showLayerControls, showMachines } from './editors.js';
import { FrameGraph } from './frame-graph.js';
import { Outlines } from './outlines.js';
import { openPanel } from './panel.js';
import { showRecordControls } from './record-controls.js';
import type { Section } from './section.js';
import { Selection } from './selection.js';
import { TimeControls } from './time-controls.js';
import { Timeline } from './timeline.js';
import { showTrace } from './trace-view.js';
import { TreeView } from './tree-view.js';

const PICKING = 'Press a node on the canvas.';
const MISSED = 'No node is there. Pick finds nodes that have a size, and particles, but not what a layer draws itself.';

/** Options for an `Inspector`. */
export interface InspectorOptions {
  /** Where the panel goes. By default it floats at the top right of the page. */
  container?: HTMLElement;
  /** A recorder of your own, for the Save button. */
  recorder?: Recorder;
  /** The schemas of your own classes, for the property panel. */
  schemas?: SchemaList;
  /** The config that a saved test imports, as a path from the project's folder. `hazel-web.config.js` by default. */
  config?: string;
}

/** A panel that shows an app's layers, nodes, events and frame times. Push it as an overlay. Headless, it does nothing. */
export class Inspector extends Layer {
  readonly #options: InspectorOptions;
  readonly #undo: (() => void)[] = [];
  #outlines: Outlines | undefined;
  #draws: DrawCounter | undefined;

  constructor(options: InspectorOptions = {}) {
    checkKeys('Inspector', options, ['container', 'recorder', 'schemas', 'config']);
    super({ name: 'Inspector' });
    this.#options = options;
    toolLayers.add(this);
    addLayerHooks(this, {
      onAttach: () => this.#open(),
      onDetach: () => this.#close(),
      onRender: (gl) => this.#drawOutlines(gl),
    });
  }

  #open(): void {
    const { app } = this;
    if (!(app.window instanceof CanvasWindow)) return;
    const panel = openPanel(app, this.#options.container, () => removeLayer(this));
    const { root } = panel;
    const session = sessionOf(app);
    const selection = new Selection(app);
    const time = new TimeControls(root, session);
    const timeline = session?.recorder && new Timeline(root, session, time);
    this.#undo.push(
      () => panel.close(),
      time.stop,
      () => timeline?.stop(),
    );
    if (session)
      this.#undo.push(
        carryState(session, { selection, time, timeline }),
        session.changes.add(() => root.update()),
      );
    showRecordControls(root, session, this.#options);
    this.#showLayers(root.section('Layers'), selection);
    this.#undo.push(showTrace(root.section('Events')));
    this.#showCosts(root.section('Frame'), app.window.gl);
    showMachines(root.section('State machines', false));
    showLayerControls(root);
    root.update();
  }

  #close(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#outlines = this.#draws = undefined;
  }

  /** The outlines are not the app's draw calls, so they are not counted. */
  #drawOutlines(gl: WebGL2RenderingContext): void {
    const count = this.#draws?.count ?? 0;
    this.#outlines?.draw(gl);
    if (this.#draws) this.#draws.count = count;
  }

  #showLayers(section: Section, selection: Selection): void {
    const { app } = section;
    const outlines = new Outlines(app, selection);
    this.#outlines = outlines;
    const toggle = <Key extends string>(label: string, owner: Record<Key, boolean>, key: Key): HTMLElement => {
      const made = button(label, () => {
        section.act(() => (owner[key] = !owner[key]));
        section.update();
      });
      section.onUpdate(() => (made.ariaPressed = String(owner[key])));
      return made;
    };
    const toggles = [
      toggle('Pick', selection, 'isPicking'),
      toggle('Bounds', outlines, 'bounds'),
      toggle('Colliders', outlines, 'colliders'),
    ];
    const note = Object.assign(element('p', 'hz-note hz-pick'), { role: 'status' });
    section.onUpdate(() => setText(note, selection.isPicking ? PICKING : selection.hasMissed ? MISSED : ''));
    section.append(element('div', 'hz-row', ...toggles), note);
    new TreeView(section, selection);
    showEditor(section, selection, this.#options.schemas);
    this.#undo.push(app._systems.add({ _filterBatch: (batch) => !selection.consumes(batch) }));
  }

  #showCosts(section: Section, gl: WebGL2RenderingContext): void {
    const graph = new FrameGraph(section);
    const draws = new DrawCounter(gl);
    this.#draws = draws;
    section.readout('draw calls', () => draws.count);
    section.readout('textures', () => {
      const { count, bytes } = textureMemoryOf(gl);
      return `${count}, ${(bytes / 1e6).toFixed(2)} MB`;
    });
    section.button('Save profile', () => graph.save());
    const stopObserving = observe(section.app, {
      beginPhase(phase, layer) {
        if (phase === 'render' && !layer) draws.count = 0;
      },
    });
    this.#undo.push(
      stopObserving,
      () => graph.stop(),
      () => draws.stop(),
    );
  }
}
