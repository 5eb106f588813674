// The built-in schemas are not loaded by `import()`: that breaks esbuild's and Rollup's bundles of a single file.
import { builtInSchemas } from '../built-in-schemas/all.js';
import type { Layer } from '../core/layer.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import { machinesOf } from '../diagnostics/common/find-state-machines.js';
import { layersOf, nodesOf } from '../diagnostics/common/state-walk.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import type { SchemaList } from '../schema/schema.js';
import { element, setText } from './dom.js';
import { KnownSchemas } from './known-schemas.js';
import { showOwnControls } from './own-controls.js';
import type { Section } from './section.js';
import { showLayer, showNode } from './selected-properties.js';
import type { Selection } from './selection.js';

const MAX_MACHINES = 40;

/** The properties of whatever is selected. */
export function showEditor(parent: Section, selection: Selection, own: SchemaList = []): void {
  let schemas: KnownSchemas | undefined;
  parent.guard(() => (schemas = new KnownSchemas(own, builtInSchemas)));
  parent.dynamic(
    () => schemas && selection.selected,
    (holder, item) => {
      if (!item || !schemas) return;
      if (item instanceof SceneNode) showNode(holder.section(nameOfNode(item)), item, schemas);
      else showLayer(holder.section(item.name || 'Layer'), item, schemas);
    },
  );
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
      const section = parent.section(layer.name || 'Layer');
      sections.set(layer, section);
      showOwnControls(section, layer, []);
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
