import type { Affine } from '../../math/affine.js';
import type { Color } from '../../math/color.js';
import { distance, magnitude, type Vector2 } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import type { OrthographicCamera } from '../../renderer/orthographic-camera.js';
import type { PropertyChanges } from '../model/property-edits.js';
import { COLORS } from './colors.js';
import { add, subtract } from './outlines.js';
import type { OpenScene } from './preview-layer.js';
import type { ViewportSettings } from './settings.js';
import { decimalsAt, roundTo, tidyPoint } from './tidy.js';

/** How near a pointer must be to a handle or a marker, in view units. */
export const REACH = 8;

/** What the tools work on. */
export interface ToolContext extends OpenScene {
  readonly camera: OrthographicCamera;
  readonly settings: ViewportSettings;
}

export interface Pointer {
  readonly view: Vector2;
  readonly world: Vector2;
  /** The setting, or with Ctrl held its opposite. */
  readonly isSnapping: boolean;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  /** Ctrl, or Cmd. */
  readonly modKey: boolean;
}

/** New stored values, by the ids of nodes and components. */
export type Changes = readonly (readonly [id: string, changes: PropertyChanges])[];

export interface DragStep {
  /** Each step gives all its values, worked out from those at the start of the drag. */
  readonly changes: Changes;
  /** Shown beside the pointer. */
  readonly readout: string;
  /** A point of the world to mark. */
  readonly mark?: Vector2;
}

export interface Drag {
  /** The name of the undo step. */
  readonly label: string;
  move(pointer: Pointer): DragStep;
  /** Changes that are made only when the drag ends. */
  end?(): Changes;
}

/** Something on the canvas that can be dragged. Handles are made afresh for each event and frame, in view coordinates. */
export interface Handle {
  /** Tells the handles of one selection apart. */
  readonly name: string;
  readonly cursor: string;
  contains(point: Vector2): boolean;
  draw(graphics: Graphics, isHot: boolean): void;
  begin(press: Pointer): Drag;
  /** The edit for a click. Without one, a click selects what lies under the handle. */
  click?(press: Pointer): { readonly label: string; readonly changes: Changes } | undefined;
}

export interface PointHandleOptions extends Pick<Handle, 'name' | 'click'> {
  /** In the world. */
  readonly at: Vector2;
  readonly color: Color;
  readonly look: 'square' | 'round' | 'small';
  readonly cursor?: string;
  readonly label: string;
  /** The pointer's `world` is where the handle would be, wherever on the handle the press began. */
  readonly move: (pointer: Pointer) => DragStep;
  readonly end?: () => Changes;
}

export function pointHandle({ camera }: ToolContext, options: PointHandleOptions): Handle {
  const { name, at, color, look, cursor = 'crosshair', label, move, end, click } = options;
  const { x, y } = camera.worldToView(at);
  const size = look === 'small' ? 6 : 9;
  const cornerRadius = look === 'square' ? 1 : size;
  return {
    name,
    cursor,
    click,
    contains: (point) => distance(point, { x, y }) <= REACH,
    draw(graphics, isHot) {
      graphics.drawRect(x, y, size + 2, size + 2, COLORS.shadow, { cornerRadius, opacity: 0.8 });
      graphics.drawRect(x, y, size, size, isHot ? COLORS.hot : color, { cornerRadius });
    },
    begin: (press) => ({
      label,
      end,
      move: (pointer) => move({ ...pointer, world: add(at, subtract(pointer.world, press.world)) }),
    }),
  };
}

/** The pointer's place in the world, on the grid if it snaps. */
export function snapped({ settings }: ToolContext, { world, isSnapping }: Pointer): Vector2 {
  const step = settings.gridSize.value;
  return isSnapping ? { x: roundTo(world.x, step), y: roundTo(world.y, step) } : world;
}

/** The decimals worth keeping for a length in some space. A snapped one keeps them all, so as to stay on the grid. */
export function decimalsIn({ camera }: ToolContext, { isSnapping }: Pointer, space: Affine): number | undefined {
  const scale = Math.max(magnitude(space.a, space.b), magnitude(space.c, space.d));
  return isSnapping ? undefined : decimalsAt(camera.zoom * scale);
}

/** The pointer's place in some space, snapped and tidy. */
export const placeIn = (context: ToolContext, pointer: Pointer, space: Affine): Vector2 =>
  tidyPoint(space.applyInverse(snapped(context, pointer)), decimalsIn(context, pointer, space));

/** The cursor for a drag along a direction of the view. */
export function cursorAlong({ x, y }: Vector2): string {
  if (Math.abs(x) > 2.4 * Math.abs(y)) return 'ew-resize';
  if (Math.abs(y) > 2.4 * Math.abs(x)) return 'ns-resize';
  return x * y > 0 ? 'nesw-resize' : 'nwse-resize';
}
