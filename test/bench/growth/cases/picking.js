import * as hz from 'hazel-web';
import { addNodes, counter, listOf, MANY_PASSES, placeOf, repeated, tap, times } from '../kit.js';

const PICKS = 20;
const tappable = (heard) =>
  new hz.TouchOneByOneListener({ hitTest: true, swallow: true, onBegan: () => true, onEnded: heard });

/** A case of a few inputs among N nodes with listeners. `act(index, nodes, world)` must be heard once. */
const among = (name, create, act) =>
  repeated(
    `picking among N: ${name}, ${PICKS} times`,
    (n, world) => {
      const [nodes, calls] = [addNodes(world.root, n), counter()];
      for (const node of nodes) node.addListener(create(calls.add));
      return { run: () => times(PICKS, (index) => act(index, nodes, world)), check: () => calls.count === PICKS };
    },
    MANY_PASSES,
  );

const tapAfter = (name, change) =>
  among(name, tappable, (index, nodes, world) => {
    change(nodes[index]);
    tap(world, placeOf(index));
  });

export const cases = [
  tapAfter('tap', () => {}),
  tapAfter('move one, then tap', (node) => node.x++),
  tapAfter('change the z of one, then tap', (node) => node.zOrder++),
  among('tap one and remove it', tappable, (index, nodes, world) => {
    tap(world, placeOf(index));
    nodes[index].removeFromParent();
  }),
  among(
    'hover over one',
    (onEnter) => new hz.HoverListener({ onEnter }),
    (index, _, { send }) => send(new hz.MouseMovedEvent(placeOf(index).x, 10)),
  ),
  among(
    'turn the wheel over one',
    (onScrolled) => new hz.MouseListener({ hitTest: true, onScrolled }),
    (index, _, { send }) => send(new hz.MouseScrolledEvent(0, 1, placeOf(index).x, 10)),
  ),
  among(
    'a tap gesture',
    (onTap) => new hz.GestureListener({ hitTest: true, onTap }),
    (index, _, world) => tap(world, placeOf(index)),
  ),
  repeated(`picking among N: nodesAt, ${PICKS} times`, (n, { root, scene }) => {
    const nodes = addNodes(root, n);
    let found;
    const run = () => (found = listOf(PICKS, (index) => scene.nodesAt(placeOf(index))));
    return { run, check: () => found.every(([front], index) => front === nodes[index]) };
  }),
  repeated('picking: hitTest on each node', (n, { root }) => {
    const nodes = addNodes(root, n);
    let hits;
    const run = () => (hits = nodes.filter((node, index) => node.hitTest(placeOf(index))));
    return { run, check: () => hits.length === n };
  }),
  repeated('events: N moves of one drag in one batch', (n, { scene, send }) => {
    const calls = counter();
    scene.addListener(new hz.GestureListener({ hitTest: false, slop: 0, onDrag: calls.add }), 1);
    send(new hz.TouchBeganEvent(0, 0, 0));
    const moves = listOf(n, (index) => new hz.TouchMovedEvent(0, index + 1, 0));
    return { run: () => send(...moves), check: () => calls.count === n };
  }),
  repeated('events: a callback sends N', (n, { scene, send, step }) => {
    const calls = counter();
    scene.addListener(new hz.AccelerationListener({ onChanged: calls.add }), 1);
    scene.scheduleOnce(() => times(n, () => send(new hz.AccelerationEvent(0, 0, 1))), 0);
    return { run: () => step(), check: () => calls.count === n };
  }),
  repeated('events: N taps', (n, world) => {
    const calls = counter();
    addNodes(world.root, 1)[0].addListener(tappable(calls.add));
    return { run: () => times(n, () => tap(world, placeOf(0))), check: () => calls.count === n };
  }),
];
