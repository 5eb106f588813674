import { clamp, wrapAngle } from '../../math/scalar.js';
import { atan2 } from '../../math/trigonometry.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { Item } from '../../scene-files/scene-data.js';
import { COLORS } from './colors.js';
import { type DragStep, type Handle, type Pointer, pointHandle, type ToolContext } from './handle.js';
import type { Mirror } from './mirror.js';
import { arcOf, ORIGIN, polar, subtract } from './outlines.js';
import { baseOf, readPlain } from './plain-values.js';
import type { Target } from './targets.js';
import { decimalsAt, roundTo, tidy, tidyAngle, toDegrees, toRadians } from './tidy.js';

/** The length of the line that shows a directional light, in view units. */
const RAY_LENGTH = 110;

/** A light in the world. Its `radius` ignores the node's scale, and its `heading` turns and flips with the node. */
interface LightShape {
  readonly item: Item;
  readonly center: Vector2;
  readonly radius?: number;
  readonly heading?: number;
  readonly cone?: number;
}

/** The reach of a node's lights, as lines of the world. */
export function lightOutlines(context: ToolContext, mirror: Mirror): Vector2[][] {
  return lightsOf(context, mirror).map(({ center, radius, heading = 0, cone }) => {
    if (radius === undefined) return [center, polar(center, RAY_LENGTH / context.camera.zoom, heading)];
    return cone === undefined
      ? arcOf(center, radius)
      : [center, ...arcOf(center, radius, heading - cone / 2, cone), center];
  });
}

export function lightHandles(context: ToolContext, { mirror, space }: Target): Handle[] {
  const { camera, settings } = context;
  return lightsOf(context, mirror).flatMap(({ item, center, radius, heading, cone }) => {
    const reach = radius ?? RAY_LENGTH / camera.zoom;
    const handle = (name: string, at: Vector2, move: (pointer: Pointer) => DragStep): Handle =>
      pointHandle(context, {
        name: `${item.id} ${name}`,
        label: 'Edit light',
        color: COLORS.light,
        at,
        move,
        look: name === 'direction' ? 'round' : 'square',
        cursor: name === 'direction' ? 'grab' : 'crosshair',
      });
    const stepOf = (angle: number, { isSnapping }: Pointer): number =>
      toRadians(roundTo(toDegrees(angle), isSnapping ? settings.angleStep.value : 1));
    const angleStep = (key: string, angle: number): DragStep => ({
      changes: [[item.id, { [key]: angle }]],
      readout: `${tidy(toDegrees(angle))}°`,
    });

    const setRadius = ({ world, isSnapping }: Pointer): DragStep => {
      const length = distance(center, world);
      const rounded = isSnapping ? roundTo(length, settings.gridSize.value) : tidy(length, decimalsAt(camera.zoom));
      return { changes: [[item.id, { radius: rounded }]], readout: `radius ${rounded}` };
    };
    const setDirection = (pointer: Pointer): DragStep =>
      angleStep('direction', tidyAngle(stepOf(angleOf(space.applyInverse(pointer.world)), pointer)));
    const setCone = (pointer: Pointer): DragStep => {
      const half = Math.abs(wrapAngle(angleOf(subtract(pointer.world, center)) - (heading ?? 0)));
      return angleStep('coneAngle', clamp(stepOf(2 * half, pointer), 0, 2 * Math.PI));
    };

    const handles: Handle[] = [];
    if (cone !== undefined)
      for (const side of [-1, 1])
        handles.push(handle(`cone ${side}`, polar(center, reach, (heading ?? 0) + (side * cone) / 2), setCone));
    if (radius !== undefined) handles.push(handle('radius', polar(center, radius, heading ?? 0), setRadius));
    // A spot light's direction has its handle beyond the one for the radius.
    const beyond = radius === undefined ? 0 : 24 / camera.zoom;
    if (heading !== undefined) handles.push(handle('direction', polar(center, reach + beyond, heading), setDirection));
    return handles;
  });
}

const angleOf = ({ x, y }: Vector2): number => atan2(y, x);

function lightsOf({ document }: ToolContext, { data, node }: Mirror): LightShape[] {
  const lights = data.components.filter((item) => baseOf(document, item, 'PointLight', 'DirectionalLight'));
  return lights.map((item) => {
    const [radius, direction, cone] = ['radius', 'direction', 'coneAngle'].map(
      (key) => readPlain<number>(document, item, key) ?? undefined,
    );
    const center = node.localToWorld(ORIGIN);
    const heading =
      direction === undefined ? undefined : angleOf(subtract(node.localToWorld(polar(ORIGIN, 1, direction)), center));
    return { item, center, radius, heading, cone };
  });
}
