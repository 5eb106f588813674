import {
  distance,
  FlowField,
  Label,
  lerp,
  type MapCell,
  mixColors,
  Random,
  repeatForever,
  SceneLayer,
  ShapeNode,
  scaleTo,
  sequence,
  type Vector2,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { Agent, neighboursAmong } from './agent.js';
import { CELL, Ground, WALL } from './ground.js';
import { Leader } from './leader.js';
import { createPainter } from './painter.js';

const CROWD_SIZE = 300;
/** Seconds. A longer step could carry an agent through a wall. */
const MAX_STEP = 0.1;

/** A crowd that shares one flow field. Whoever reaches the goal starts again from somewhere far away. */
export class Park extends SceneLayer {
  readonly ground = this.root.addChild(new Ground());
  readonly field = new FlowField(this.ground.grid, { column: 25, row: 13 });
  readonly #marker = this.root.addChild(createMarker());
  readonly agents = Array.from({ length: CROWD_SIZE }, (_, index) => {
    const share = index / CROWD_SIZE;
    return this.root.addChild(new Agent(mixColors(palette.mint, palette.violet, share), lerp(0.85, 1.15, share)));
  });
  readonly leader = this.root.addChild(new Leader(this.ground));
  readonly #random = new Random(7);

  constructor() {
    super();
    const hint = 'Tap to move the goal. Drag to build or clear walls.';
    this.root.addChild(new Label(hint, { font, fontSize: 24, color: palette.mist, x: 400, y: 575 }));
    this.addListener(
      createPainter(this.ground, {
        onTap: (cell) => this.#moveGoal(cell),
        onPainted: () => this.leader.planTo(this.goal),
      }),
      1,
    );
    for (const agent of this.agents) Object.assign(agent, this.#pickStart());
    this.leader.place = this.ground.grid.cellCenter(7, 8);
    this.#moveGoal(this.goal);
  }

  get goal(): MapCell {
    return this.field.goals[0];
  }

  override onUpdate(seconds: number): void {
    const { agents, leader, field, ground } = this;
    const dt = Math.min(seconds, MAX_STEP);
    const neighboursOf = neighboursAmong(agents);
    for (const agent of agents) {
      agent.walk(dt, field, ground, neighboursOf(agent));
      const hasArrived = field.distanceAt(agent) === 0;
      if (hasArrived) agent.arrivals++;
      if (hasArrived || ground.costAt(agent.x, agent.y) === WALL)
        Object.assign(agent, this.#pickStart(), { opacity: 0 });
    }

    leader.walk(dt);
    const hasArrived = distance(leader.place, this.#marker) < 1;
    if (hasArrived) leader.arrivals++;
    if (!hasArrived && ground.costAt(leader.place.x, leader.place.y) !== WALL) return;
    leader.place = this.#pickStart();
    leader.planTo(this.goal);
  }

  #moveGoal(cell: MapCell): void {
    const { grid } = this.ground;
    if (grid.getCost(cell.column, cell.row) === WALL) return;
    this.field.setGoals(cell);
    Object.assign(this.#marker, grid.cellCenter(cell.column, cell.row));
    this.leader.planTo(cell);
  }

  /** The farthest from the goal of a few random places. */
  #pickStart(): Vector2 {
    const { columns, rows } = this.ground.grid.area;
    const places = Array.from({ length: 4 }, () => ({
      x: this.#random.range(5, columns * CELL - 5),
      y: this.#random.range(5, rows * CELL - 5),
    }));
    const remoteness = (place: Vector2): number => this.field.distanceAt(place) ?? -1;
    return places.reduce((best, place) => (remoteness(place) > remoteness(best) ? place : best));
  }
}

function createMarker(): ShapeNode {
  const marker = new ShapeNode({ name: 'goal' })
    .addCircle(0, 0, 26, { fill: palette.coral, opacity: 0.15 })
    .addCircle(0, 0, 17, { fill: palette.coral, opacity: 0.35 })
    .addCircle(0, 0, 9, { fill: palette.coral });
  marker.runAction(repeatForever(sequence(scaleTo(0.6, 1.2), scaleTo(0.6, 1))));
  return marker;
}
