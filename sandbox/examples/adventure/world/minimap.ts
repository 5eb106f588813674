import {
  type Color,
  Drawing,
  type Graphics,
  SceneNode,
  type SceneView,
  Sprite,
  snapToTexels,
  type TileMap,
  type Vector2,
} from 'hazel-web';
import type { Place } from '../progress.js';
import { CELL } from './scenery.js';
import type { World } from './world.js';

/** In view units. Every map fits, at one or two pixels to a cell. */
export const MINIMAP_SIZE = { width: 56, height: 48 };

/** By the type of a solid tile. Rock is left dark. */
const SOLIDS: Record<string, Color | undefined> = {
  water: 0x3f74c4,
  lava: 0xe0602e,
  forest: 0x24423a,
  fence: 0x6b4a38,
};
const [GRASS, FLOOR, PATH, ROOF] = [0x3f6e46, 0x625a86, 0x9a8478, 0xb8504a];

/** A second view of the level. It shows only a chart of the map, which the first view leaves out. */
export class Minimap {
  readonly view: SceneView;
  readonly #hero: Sprite;
  readonly #goal: Sprite;

  constructor(private readonly world: World) {
    const { bounds } = world.map;
    const chart = world.root.addChild(new SceneNode({ name: 'chart' }));
    new Drawing(chart, (graphics) => drawChart(graphics, world.map, world.place));

    const unitsPerPixel = CELL / Math.floor((CELL * MINIMAP_SIZE.height) / bounds.height);
    const marker = (frame: string): Sprite =>
      chart.addChild(new Sprite(world.assets.ui.get(frame), { scaleX: unitsPerPixel, scaleY: unitsPerPixel }));
    this.#goal = marker('marker-goal');
    this.#hero = marker('marker-hero');

    world.views[0].exclude = [chart];
    // The HUD shows the view, once it has given it a viewport inside its frame.
    this.view = world.addView({ root: chart, background: 0x140f22, visible: false });
    Object.assign(this.view.camera, { ...bounds.center, zoom: 1 / unitsPerPixel });
    snapToTexels(this.view.camera, unitsPerPixel);
  }

  update(goal: Vector2 | undefined): void {
    const { hero, app } = this.world;
    Object.assign(this.#hero, { x: hero.x, y: hero.y });
    this.#goal.visible = goal !== undefined && app.time % 1 < 0.7;
    if (goal) Object.assign(this.#goal, { x: goal.x, y: goal.y });
  }
}

function drawChart(graphics: Graphics, map: TileMap, place: Place): void {
  const walls = map.tileLayer('walls');
  const roads = place === 'village' ? [map.tileLayer('paths'), map.tileLayer('paving')] : [];
  for (let y = CELL / 2; y < map.bounds.top; y += CELL)
    for (let x = CELL / 2; x < map.bounds.right; x += CELL) {
      const solid = walls.tileAt({ x, y });
      const open = place !== 'village' ? FLOOR : roads.some((road) => road.tileAt({ x, y })) ? PATH : GRASS;
      const color = solid ? SOLIDS[solid.type] : open;
      if (color) graphics.drawQuad(x, y, CELL, CELL, color);
    }
  for (const { name, x, y } of map.objects)
    if (name.startsWith('house')) graphics.drawQuad(x, y + 24, 4 * CELL, 3 * CELL, ROOF);
}
