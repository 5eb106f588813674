import type { SceneCamera } from '../scene/scene-camera.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneView } from '../scene/scene-view.js';
import { defineSchema } from '../schema/define-schema.js';
import { property } from '../schema/property.js';
import type { ValueOf } from '../schema/property-types.js';

const size = property.number(0, { min: 0 });
const rect = property.optional(
  property.record({ x: property.number(0), y: property.number(0), width: size, height: size }),
);
const center = property.optional(property.number(0), {
  description: 'Unset, the camera stays on the middle of its view.',
});

const viewProperty = property.record({
  x: center,
  y: center,
  zoom: property.number(1, { min: 1e-6 }),
  rotation: property.number(0, { isAngle: true }),
  bounds: rect,
  viewport: rect,
  background: property.optional(property.color(0)),
  visible: property.boolean(true),
  root: property.reference(),
  exclude: property.list(property.reference()),
  filters: property.list(property.filter()),
});

type ViewValues = ValueOf<typeof viewProperty>;

/** What a file's "scene" holds. Loading assigns only the properties that the file has. */
export const settingsSchema = defineSchema('Scene', SceneLayer, {
  properties: {
    name: property.optional(property.text('')),
    modal: property.boolean(false),
    pausesBelow: property.boolean(false),
    timeScale: property.number(1, { min: 0 }),
    views: property.list(viewProperty, {
      description: 'The first has the main camera. Any further ones lie over it.',
    }),
  },
  get: {
    name: (scene) => (scene.name === scene.constructor.name ? undefined : scene.name),
    views(scene) {
      const views = scene.views.map(readView);
      return views.length === 1 && isUntouched(views[0]) ? [] : views;
    },
  },
  set: {
    name: (scene, name) => void (scene.name = name ?? scene.name),
    views: (scene, views) => views.forEach((values, index) => writeView(scene.views[index] ?? scene.addView(), values)),
  },
});

function readView(view: SceneView): ViewValues {
  const { camera, background, visible, root, exclude, filters } = view;
  const { x, y, zoom, rotation, bounds } = camera as SceneCamera;
  return {
    x: x === camera.view.width / 2 ? undefined : x,
    y: y === camera.view.height / 2 ? undefined : y,
    zoom,
    rotation,
    bounds,
    viewport: view._viewport,
    background,
    visible,
    root,
    exclude: [...exclude],
    filters,
  };
}

function isUntouched({ zoom, rotation, visible, exclude, filters, ...optional }: ViewValues): boolean {
  const isUnset = Object.values(optional).every((value) => value === undefined);
  return isUnset && zoom === 1 && rotation === 0 && visible && exclude.length + filters.length === 0;
}

function writeView(view: SceneView, { x, y, zoom, rotation, bounds, exclude, ...settings }: ViewValues): void {
  Object.assign(view, settings, { exclude: exclude.filter((node) => node !== undefined) });
  Object.assign(
    view.camera,
    { zoom, rotation },
    x !== undefined && { x },
    y !== undefined && { y },
    bounds && { bounds },
  );
}
