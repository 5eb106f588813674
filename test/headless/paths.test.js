import { distance, FlowField, findPath, onTileChanged, PathGrid, pathGridOf, Random } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Park } from '../../sandbox/examples/crowd/park.ts';
import { near } from '../support/near.js';
import { forSeeds } from '../support/property.js';
import { appWith } from '../support/spy.js';
import { GRIDS, mapOf, tileLayer } from '../support/tiled.js';

const cell = (column, row) => ({ column, row });
const textOf = (path) => path?.cells.map(({ column, row }) => `${column},${row}`).join(' ');

/** A grid from rows of text: # is a wall, a digit is a cost and a dot costs 1. */
function gridOf(rows, options) {
  const cost = (column, row) => (rows[row][column] === '#' ? Infinity : Number(rows[row][column]) || 1);
  return new PathGrid({ columns: rows[0].length, rows: rows.length, cost, ...options });
}

const COSTS = [1, 1, 1, 1, 1, 1, 0.25, 3, Infinity, Infinity];
const SIZE = 7;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, at) => cell(at % SIZE, Math.floor(at / SIZE)));

/** A random grid on each kind of map in turn. `stepOf` finds neighbours from the layer's own geometry. */
function randomWorld(seed) {
  const random = new Random(seed);
  const kind = GRIDS[seed % GRIDS.length];
  const diagonals = seed % 3 > 0;
  const layer = mapOf([tileLayer(Array(SIZE).fill('.'.repeat(SIZE)))], kind).tileLayer('ground');
  const grid = pathGridOf(layer, { diagonals, cost: () => random.pick(seed % 4 ? COSTS : [1, 1, 1, 1, Infinity]) });
  const costAt = (point) => grid.getCost(...Object.values(layer.cellAt(point)));
  const centers = CELLS.map(({ column, row }) => layer.cellCenter(column, row));
  // These scales make cells regular, with neighbours 1 apart.
  const hexagon = [1 / 16, Math.sqrt(3) / 24];
  const [scaleX, scaleY] = {
    orthogonal: [1 / 16, 1 / 16],
    isometric: [Math.SQRT2 / 16, Math.SQRT2 / 8],
    staggered: [Math.SQRT2 / 16, Math.SQRT2 / 16],
    hexagonal: kind.staggeraxis === 'y' ? hexagon : hexagon.toReversed(),
  }[kind.orientation];
  const lengthOf = (from, to) => Math.hypot((to.x - from.x) * scaleX, (to.y - from.y) * scaleY);
  const costs = centers.map(costAt);
  const sides = centers.map((from) =>
    [...centers.keys()].filter((to) => Math.abs(lengthOf(from, centers[to]) - 1) < 1e-9),
  );
  const stepOf = (from, to) => {
    const length = lengthOf(centers[from], centers[to]);
    const isDiagonal = diagonals && Math.abs(length - Math.SQRT2) < 1e-9;
    const isOpen = isDiagonal
      ? sides[from].filter((side) => sides[to].includes(side) && costs[side] < Infinity).length === 2
      : sides[from].includes(to);
    return isOpen ? (length * (costs[from] + costs[to])) / 2 : Infinity;
  };
  const pick = () => random.integer(0, CELLS.length - 1);
  return { grid, costs, costAt, lengthOf, stepOf, pick, scaleX, scaleY };
}

/** Dijkstra's search, as plainly as it can be written. */
function distancesFrom({ costs, stepOf }, sources) {
  const distances = costs.map((cost, at) => (sources.includes(at) && cost < Infinity ? 0 : Infinity));
  const open = new Set(costs.keys());
  while (open.size > 0) {
    const nearest = [...open].reduce((best, at) => (distances[at] < distances[best] ? at : best));
    open.delete(nearest);
    for (const at of open) distances[at] = Math.min(distances[at], distances[nearest] + stepOf(nearest, at));
  }
  return distances;
}

const indexOf = ({ column, row }) => row * SIZE + column;
const SEEDS = 10;

test('A* finds a path as cheap as a plain search does, on every kind of map', () => {
  forSeeds(SEEDS, (seed) => {
    const world = randomWorld(seed);
    const start = world.pick();
    for (const [goal, best] of distancesFrom(world, [start]).entries()) {
      const path = findPath(world.grid, CELLS[start], CELLS[goal]);
      near(path?.cost ?? Infinity, best);
      if (!path) continue;
      const steps = path.cells.map(indexOf);
      assert.equal([steps[0], steps.at(-1)], [start, goal]);
      near(
        steps.slice(1).reduce((sum, to, at) => sum + world.stepOf(steps[at], to), 0),
        best,
      );
    }
  });
});

test('a flow field leads from every cell to the nearest goal, also after the grid changes', () => {
  forSeeds(SEEDS, (seed) => {
    const world = randomWorld(seed);
    const goals = [world.pick(), world.pick()];
    const field = new FlowField(
      world.grid,
      goals.map((goal) => CELLS[goal]),
    );
    field.distanceAt(CELLS[0]);
    const changed = world.pick();
    world.grid.setCost(CELLS[changed].column, CELLS[changed].row, (world.costs[changed] = seed % 2 ? Infinity : 0.1));
    const distances = distancesFrom(world, goals);
    for (const [at, best] of distances.entries()) {
      near(field.distanceAt(CELLS[at]) ?? Infinity, best);
      const next = field.nextCell(CELLS[at]);
      if (best === Infinity) assert.equal([next, field.directionAt(CELLS[at])], [undefined, undefined]);
      else if (best > 0) near(distances[indexOf(next)] + world.stepOf(at, indexOf(next)), best);
    }
  });
});

test('a smoothed path keeps its clearance, and costs what it says and no more than the plain one', () => {
  forSeeds(SEEDS, (seed) => {
    const { grid, pick, costAt, lengthOf, scaleX, scaleY } = randomWorld(seed);
    const [from, to] = [CELLS[pick()], CELLS[pick()]];
    // A plain step between hexagons passes 0.289 from the corner of a third.
    const clearance = seed % 7 < 3 ? (seed % GRIDS.length < 6 ? 0.45 : 0.28) : 0;
    const path = findPath(grid, from, to, { smooth: true, clearance });
    if (!path) return;
    assert.equal([path.cells[0], path.cells.at(-1)], [from, to]);
    assert.ok(path.cost <= findPath(grid, from, to).cost + 1e-9);
    // A line along the edge between two hexagons may count as in either.
    const sums = [0, 0];
    for (const [at, end] of path.points.slice(1).entries()) {
      const start = path.points[at];
      const [length, samples] = [lengthOf(start, end), 120];
      const [dx, dy] = [end.x - start.x, end.y - start.y];
      for (let sample = 0.5; sample < samples; sample++) {
        const beside = (offset) =>
          costAt({
            x: start.x + (dx * sample) / samples - (offset * dy * scaleY) / scaleX / length,
            y: start.y + (dy * sample) / samples + (offset * dx * scaleX) / scaleY / length,
          });
        assert.ok(beside(0.999 * clearance) + beside(-0.999 * clearance) < Infinity);
        const both = [beside(1e-6), beside(-1e-6)];
        sums[0] += (Math.min(...both) * length) / samples;
        sums[1] += (Math.max(...both) * length) / samples;
      }
    }
    assert.ok(path.cost > 0.96 * sums[0] - 1e-9 && path.cost < 1.04 * sums[1] + 1e-9, `${path.cost} for ${sums}`);
  });
});

test('neither a diagonal nor a smoothed line touches the corner of a wall', () => {
  assert.is(findPath(gridOf(['.#', '#.']), cell(0, 0), cell(1, 1)), undefined);
  for (const smooth of [false, true])
    assert.is(textOf(findPath(gridOf(['.#', '..']), cell(0, 0), cell(1, 1), { smooth })), '0,0 0,1 1,1');
});

test('smoothing crosses open ground in one line, and stays on a cheap road', () => {
  const open = findPath(gridOf(Array(4).fill('.....'), { diagonals: false }), cell(0, 0), cell(4, 3), { smooth: true });
  assert.equal([textOf(open), open.cost], ['0,0 4,3', 5]);
  const road = gridOf(['.999.', '.999.', '.....'], { diagonals: false });
  assert.is(textOf(findPath(road, cell(0, 0), cell(4, 0), { smooth: true })), '0,0 0,2 4,2 4,0');
});

test('a road that is laid later is found, however cheap it is', () => {
  const grid = gridOf(['.....', '.....', '.....'], { diagonals: false });
  assert.is(findPath(grid, cell(0, 0), cell(4, 0)).cost, 4);
  for (let column = 0; column < 5; column++) grid.setCost(column, 2, 0.01);
  near(findPath(grid, cell(0, 0), cell(4, 0)).cost, 3.05);
});

test('a goal that is walled in, a wall or outside gives undefined, and the start itself gives one cell', () => {
  const grid = gridOf([`${'.'.repeat(90)}#.`, `${'.'.repeat(90)}##`]);
  for (const goal of [cell(91, 0), cell(90, 0), cell(92, 0), cell(0, -1), { x: 1e300, y: 0 }]) {
    assert.is(findPath(grid, cell(0, 0), goal), undefined);
    assert.is(findPath(grid, goal, cell(0, 0)), undefined);
    assert.is(new FlowField(grid, goal).distanceAt(cell(0, 0)), undefined);
  }
  const stay = { cells: [cell(0, 1)], points: [{ x: 0.5, y: 0.5 }], cost: 0 };
  for (const smooth of [false, true]) assert.equal(findPath(grid, cell(0, 1), cell(0, 1), { smooth }), stay);
});

test('points go in and come out with y up, and row 0 at the top', () => {
  const grid = gridOf(['..', '.#'], { cellSize: 10 });
  const path = findPath(grid, { x: 1, y: 1 }, { x: 19, y: 19 });
  assert.is(textOf(path), '0,1 0,0 1,0');
  assert.equal(path.points.flatMap(Object.values), [5, 5, 5, 15, 15, 15]);
  const field = new FlowField(grid, { x: 19, y: 19 });
  near(field.directionAt(cell(0, 1)), { x: 0, y: 1 });
  near(field.directionAt({ x: 7, y: 21 - 1.5 }), { x: 8 / Math.hypot(8, 4.5), y: -4.5 / Math.hypot(8, 4.5) });
  assert.equal(field.directionAt({ x: 11, y: 11 }), { x: 0, y: 0 });
  field.setGoals(cell(0, 1));
  assert.is(field.distanceAt(cell(1, 0)), 2);
});

test("a layer's grid follows setTile at once, and gives points in the layer's space", () => {
  const layer = mapOf([tileLayer(['.1.', '.1.'], { offsetx: 100 })]).tileLayer('ground');
  const found = [];
  onTileChanged(layer, () => found.push(findPath(grid, { x: 101, y: 30 }, cell(2, 0))));
  const grid = pathGridOf(layer);
  layer.setTile(1, 1, undefined);
  layer.setTile(1, 1, 2);
  assert.equal(found.map(textOf), ['0,0 0,1 1,1 2,1 2,0', undefined]);
  assert.is(distance(found[0].points[0], { x: 108, y: 24 }), 0);
});

test('on an infinite map a grid has negative cells, grows with the layer and keeps its costs', () => {
  const chunks = [{ x: -16, y: -16, width: 2, height: 1, data: [1, 1] }];
  const layer = mapOf([{ type: 'tilelayer', name: 'ground', chunks }], { infinite: true }).tileLayer('ground');
  const grid = pathGridOf(layer, { diagonals: false });
  const fixed = pathGridOf(layer, { area: { column: -20, row: -20, columns: 9, rows: 9 } });
  assert.is(textOf(findPath(grid, cell(-16, -17), cell(-16, -15))), '-16,-17 -17,-17 -17,-16 -17,-15 -16,-15');
  const field = new FlowField(grid, cell(41, -10));
  assert.is(field.distanceAt(cell(-10, -10)), undefined);
  grid.setCost(-12, -12, 7);
  layer.setTile(40, -10, 1);
  assert.equal([field.distanceAt(cell(-10, -10)), grid.getCost(-12, -12), fixed.area.columns], [53, 7, 9]);
  layer.setTile(1e6, 1e6, 1);
  assert.throws(() => pathGridOf(layer), /more than the limit of 16777216. Give a smaller area/);
});

test('bad input is refused with the call and the value', () => {
  const grid = gridOf(['..']);
  assert.throws(
    () => new PathGrid({ columns: 1e5, rows: 1e5 }),
    /PathGrid: 100000x100000 cells are more than the limit/,
  );
  assert.throws(() => new PathGrid({ columns: 2, rows: 0.5 }), /PathGrid: rows must be a whole number/);
  assert.throws(() => gridOf(['.'], { cost: () => true }), /cost of cell \(0, 0\) must be .* but got true/);
  for (const cost of [0, -1, NaN, '2']) assert.throws(() => grid.setCost(0, 0, cost), /Infinity for a wall/);
  assert.throws(() => grid.setCost(2, 0, 1), /setCost: cell \(2, 0\) is outside the grid/);
  assert.throws(() => findPath(grid, cell(0.5, 0), cell(1, 0)), /findPath: from must .* got \(0.5, 0\)/);
  assert.throws(() => findPath(grid, cell(0, 0), { x: NaN, y: 0 }), /findPath: to must .* got \(NaN, 0\)/);
  assert.throws(() => findPath(grid, cell(0, 0), cell(1, 0), { clearance: 8 }), /from 0 to 0.5 cells/);
  assert.throws(() => new FlowField(grid), /FlowField: a goal must be a cell/);
  assert.throws(() => findPath([[0]], cell(0, 0), cell(0, 0)), /findPath: expected a grid/);
  assert.is(grid.getCost(0, 0), 1);
});

test('in the crowd example, every agent and the leader reach the goal round a new wall, and none enters a wall', () => {
  const park = new Park();
  const app = appWith(park);
  const { agents, leader, ground } = park;
  for (const row of [13, 14]) ground.setWall({ column: 21, row }, true);
  leader.planTo(park.goal);
  for (let step = 0; step < 400 && [leader, ...agents].some(({ arrivals }) => arrivals === 0); step++) {
    const before = agents.map(({ x, y, arrivals }) => ({ x, y, arrivals }));
    app.step(0.1);
    // An agent that is in a wall starts again elsewhere, which only those that began in one may need.
    const hasJumped = ({ x, y, arrivals }, at) =>
      arrivals === agents[at].arrivals &&
      ground.costAt(x, y) < Infinity &&
      Math.hypot(x - agents[at].x, y - agents[at].y) > 20;
    assert.not(before.some(hasJumped));
  }
  assert.equal([agents.filter(({ arrivals }) => arrivals > 0).length, leader.arrivals > 0], [300, true]);
});

test.run();
