import {
  addCollider,
  addObjectColliders,
  addTileColliders,
  FlowField,
  type PathGrid,
  pathGridOf,
  type SceneNode,
  type Shape,
  type TileMap,
  type Vector2,
} from 'hazel-web';

/** Collision groups. A wall stops everything, and an obstacle only what walks. */
export const [WALL, OBSTACLE, BODY] = [1, 2, 4];
export const WALKER = { group: BODY, mask: WALL | OBSTACLE };
export const FLYER = { group: BODY, mask: WALL };

/** The cost of a cell with a small obstacle. Paths avoid it, but can still lead to a hero who stands in it. */
const CLUTTERED = 6;

/** What is solid on a map, and the ways across it to the hero. */
export class Terrain {
  readonly ground: PathGrid;
  readonly air: PathGrid;
  /** One flow field serves all the enemies that walk, and one all that fly. */
  readonly onFoot: FlowField;
  readonly onWings: FlowField;

  constructor(map: TileMap) {
    const [walls, props] = [map.tileLayer('walls'), map.objectLayer('props')];
    addTileColliders(walls, ({ type }) => ({ group: type === 'wall' ? WALL : OBSTACLE, mask: BODY }));
    const footprints = addObjectColliders(props, ({ tile }) => tile?.hasShapes && { group: OBSTACLE, mask: BODY });
    this.ground = pathGridOf(walls);
    this.air = pathGridOf(walls, { cost: (tile) => (tile?.type === 'wall' ? Infinity : 1) });
    this.onFoot = new FlowField(this.ground, []);
    this.onWings = new FlowField(this.air, []);
    for (const prop of props.objects) if (footprints.collidersOf(prop).length > 0) this.setCluttered(prop, true);
  }

  leadTo(hero: Vector2): void {
    this.onFoot.setGoals(hero);
    this.onWings.setGoals(hero);
  }

  /** Makes a node solid to walkers. */
  addObstacle(node: SceneNode, shape: Shape): void {
    addCollider(node, { shape, solid: true, group: OBSTACLE, mask: BODY });
    this.setCluttered(node, true);
  }

  setCluttered(at: Vector2, isCluttered: boolean): void {
    const { column, row } = this.ground.cellAt(at);
    if (this.isOpen(at)) this.ground.setCost(column, row, isCluttered ? CLUTTERED : 1);
  }

  /** Shuts a cell to every path, or opens it. */
  setShut(at: Vector2, isShut: boolean): void {
    const { column, row } = this.ground.cellAt(at);
    for (const grid of [this.ground, this.air]) grid.setCost(column, row, isShut ? Infinity : 1);
  }

  isOpen(at: Vector2): boolean {
    const { column, row } = this.ground.cellAt(at);
    return this.ground.getCost(column, row) < Infinity;
  }
}
