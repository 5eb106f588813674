import type { Layer } from '../core/layer.js';
import { nameOfListener, nameOfNode, namesOfComponents, textOf } from '../diagnostics/common/describe.js';
import { machinesOf } from '../diagnostics/common/find-state-machines.js';
import { layersOf, nodesOf } from '../diagnostics/common/state-walk.js';
import { Listener } from '../scene/graph/listener.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { element, setText } from './dom.js';
import type { Section } from './section.js';
import type { Selection } from './selection.js';

const MAX_MACHINES = 40;

/** The properties of whatever is selected. */
export function showEditor(parent: Section, selection: Selection): void {
  let shown: { item: Layer | SceneNode; section: Section } | undefined;
  parent.onUpdate(() => {
    const item = selection.selected;
    if (item === shown?.item) return;
    if (shown) parent.remove(shown.section);
    shown = undefined;
    if (!item) return;
    const section = parent.section(item instanceof SceneNode ? nameOfNode(item) : item.name);
    shown = { item, section };
    section.guard(() => (item instanceof SceneNode ? editNode(section, item) : editLayer(section, item)));
  });
}

function editNode(section: Section, node: SceneNode): void {
  if (textOf(node) !== undefined) section.text(node, 'text');
  for (const key of ['x', 'y', 'rotation', 'scaleX', 'scaleY']) section.number(node, key);
  section.number(node, 'opacity', 0, 1, 0.01);
  section.color(node, 'tint');
  section.checkbox(node, 'visible');
  for (const [name, machine] of machinesOf(node)) section.machine(name, machine);
  section.guard(() => node.onInspect?.(section));
  const components = element('p', 'hz-note hz-components');
  section.append(components);
  section.onUpdate(() => setText(components, namesOfComponents(node).join('\n')));

  const more = section.section('More', false);
  more.text(node, 'name');
  for (const key of ['width', 'height', 'anchorX', 'anchorY', 'skewX', 'skewY']) more.number(node, key);
  for (const key of ['zOrder', 'globalZOrder']) more.number(node, key, undefined, undefined, 1);
  for (const key of ['flipX', 'flipY', 'paused']) more.checkbox(node, key);
  more.readout('actions', () => node.runningActionCount);
  const listeners = element('p', 'hz-note');
  more.append(listeners);
  more.onUpdate(() => {
    const all = node._data.copyAttachments().filter((each) => each instanceof Listener);
    setText(listeners, all.map((each) => nameOfListener(each) + (each.enabled ? '' : ' (disabled)')).join('\n'));
  });
}

function editLayer(section: Section, layer: Layer): void {
  section.checkbox(layer, 'modal');
  section.checkbox(layer, 'pausesBelow');
  if (!(layer instanceof SceneLayer)) return;
  section.number(layer, 'timeScale', 0, 4, 0.05);
  const camera = section.section('Camera');
  for (const key of ['x', 'y', 'zoom', 'rotation']) camera.number(layer.camera, key);
}

/** A folder for each layer that has controls of its own. */
export function showLayerControls(parent: Section): void {
  const sections = new Map<Layer, Section>();
  parent.onUpdate(() => {
    const layers = layersOf(parent.app).filter((layer) => layer.onInspect !== undefined);
    for (const [layer, section] of sections) {
      if (!layers.includes(layer) && sections.delete(layer)) parent.remove(section);
    }
    for (const layer of layers.filter((each) => !sections.has(each))) {
      const section = parent.section(layer.name);
      sections.set(layer, section);
      section.guard(() => layer.onInspect?.(section));
    }
  });
}

/** Every machine in a field of the app, a layer or a node, with its current state in brackets. */
export function showMachines(section: Section): void {
  const list = element('div', 'hz-list hz-text hz-machines');
  section.append(list);
  section.onUpdate(() => {
    const lines: string[] = [];
    const add = (owner: object, name: () => string): void => {
      for (const [field, machine] of machinesOf(owner))
        lines.push(`${name()}.${field}\n  ${machine.toString().split('\n')[0].replace('States: ', '')}`);
    };
    add(section.app, () => 'app');
    for (const layer of layersOf(section.app).reverse()) {
      add(layer, () => layer.name);
      for (const node of nodesOf(layer)) add(node, () => nameOfNode(node));
    }
    if (lines.length > MAX_MACHINES) lines.splice(MAX_MACHINES, Infinity, `${lines.length - MAX_MACHINES} more`);
    setText(list, lines.join('\n') || 'No layer or node has one in a public field.');
  });
}
