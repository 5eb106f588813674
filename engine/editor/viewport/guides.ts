// The layers under and over the scene that show where things are: the design frame, the grid and the axes.

import { Layer } from '../../core/layer.js';
import type { Color } from '../../math/color.js';
import { clamp } from '../../math/scalar.js';
import type { Vector2 } from '../../math/vector.js';
import type { OrthographicCamera } from '../../renderer/orthographic-camera.js';
import { drawPolygon, drawPolyline } from '../../renderer/polygons.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import type { EditorContext } from '../core/editor-context.js';
import { COLORS } from './colors.js';
import { designFrameOf } from './design-frame.js';
import type { ViewportSettings } from './settings.js';

/** Lines that would be closer than this, in view units, are left out. */
const MIN_SPACING = 8;
/** Every this many lines, one is stronger. */
const MAJOR_EVERY = 4;

export interface GuideContext {
  readonly editor: EditorContext;
  readonly camera: OrthographicCamera;
  readonly settings: ViewportSettings;
}

type Draw = (renderer: Renderer2D, context: GuideContext) => void;

/** Draws in view coordinates while a scene is open. */
export class GuideLayer extends Layer {
  readonly #context: GuideContext;
  readonly #draw: Draw;

  constructor(name: string, context: GuideContext, draw: Draw) {
    super({ name });
    this.#context = context;
    this.#draw = draw;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    if (!this.#context.editor.document.value) return;
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    this.#draw(renderer, this.#context);
    renderer.endScene();
  }
}

export function drawBackdrop(renderer: Renderer2D, context: GuideContext): void {
  const { corners, background = COLORS.frame } = frameInView(context);
  drawPolygon(renderer, corners, background);
}

export function drawGuides(renderer: Renderer2D, context: GuideContext): void {
  if (context.settings.showsGrid.value) drawGrid(renderer, context);
  const { corners } = frameInView(context);
  // The dark edge keeps the frame visible on a bright picture.
  drawPolyline(renderer, corners, 3, COLORS.shadow, 0.5, true);
  drawPolyline(renderer, corners, 1, COLORS.frameEdge, 1, true);
}

function frameInView({ editor, camera }: GuideContext): { corners: Vector2[]; background: Color | undefined } {
  const { corners, background } = designFrameOf(editor.document.value, editor.designSize);
  return { corners: corners.map((corner) => camera.worldToView(corner)), background };
}

function drawGrid(renderer: Renderer2D, { editor, camera, settings }: GuideContext): void {
  const { view, zoom, visibleRect: area } = camera;
  const pixel = 1 / editor.app.window.pixelRatio;
  let step = settings.gridSize.value;
  while (step * zoom < MIN_SPACING) step *= MAJOR_EVERY;
  // The finest lines fade as they crowd, and the next finest become like them, so zooming shows no jump.
  const fade = clamp((step * zoom - MIN_SPACING) / ((MAJOR_EVERY - 1) * MIN_SPACING), 0, 1);
  const opacityOf = (index: number): number =>
    index % (MAJOR_EVERY * MAJOR_EVERY) === 0 ? 0.2 : 0.1 * (fade + (index % MAJOR_EVERY === 0 ? 1 : 0));

  for (const axis of ['x', 'y'] as const) {
    const first = Math.ceil(area[axis] / step);
    const count = (axis === 'x' ? area.width : area.height) / step;
    for (let line = 0; line <= count; line++) {
      const index = first + line;
      const at = (Math.floor(((index * step - area[axis]) * zoom) / pixel) + 0.5) * pixel;
      const [color, opacity] =
        index === 0 ? [axis === 'x' ? COLORS.y : COLORS.x, 0.55] : [COLORS.grid, opacityOf(index)];
      if (axis === 'x') renderer.drawQuad(at, view.height / 2, pixel, view.height, color, opacity);
      else renderer.drawQuad(view.width / 2, at, view.width, pixel, color, opacity);
    }
  }
}
