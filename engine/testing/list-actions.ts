import type { Application } from '../core/application.js';
import { pathOfNode } from '../diagnostics/common/describe.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import type { Random } from '../math/random.js';
import type { Vector2 } from '../math/vector.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { isPadControl, type KeyOrPadControl } from './controls.js';
import { type InputDiscovery, pressableNodesOf } from './input-discovery.js';
import type { MonkeyInput } from './input-generator.js';
import { controlAction, type MonkeyAction, nodeAction, pointAction, tiltAction } from './monkey-actions.js';
import { visiblePointOf } from './target-point.js';

/** Controls to try although the app was not seen to use them, since a listener may compare keys without handling them. */
const USUAL_CONTROLS = `ArrowLeft ArrowRight ArrowUp ArrowDown KeyW KeyA KeyS KeyD Space Enter KeyE
  PadLeft PadRight PadUp PadDown PadSouth`.split(/\s+/) as KeyOrPadControl[];
const MAX_NODES = 40;

/** The actions that the monkey can take now. Those at random points differ from call to call. */
export function listActions(
  app: Application,
  random: Random,
  discovery: InputDiscovery,
  inputs: readonly MonkeyInput[],
): MonkeyAction[] {
  const actions = [...new Set([...discovery.controls, ...USUAL_CONTROLS])]
    .filter((control) => inputs.includes(isPadControl(control) ? 'gamepad' : 'keyboard'))
    .map((control) => controlAction(control, discovery.controls.includes(control)));
  const pointers = inputs.filter((input) => input === 'touch' || input === 'mouse');
  for (const pointer of pointers) {
    const [from, to] = [randomPoint(app, random), randomPoint(app, random)];
    actions.push(pointAction(pointer, from));
    actions.push(pointAction(pointer, from, to));
  }
  const nodes = pointers.length > 0 ? pressableNodesOf(app) : [];
  const some = nodes.length > MAX_NODES ? Array.from({ length: MAX_NODES }, () => random.pick(nodes)) : nodes;
  for (const node of some) actions.push(nodeAction(pointers[0], pathOfNode(node), random));
  if (inputs.includes('tilt')) actions.push(tiltAction(random.integer(-1, 1) / 2, random.integer(-1, 1) / 2));
  return actions;
}

/** A point of the view. Half are on some node, since a game that is played by pointing has its hero walk to things. */
function randomPoint(app: Application, random: Random): Vector2 {
  const scenes = layersOf(app).filter((layer) => layer instanceof SceneLayer && !app.layers.isCovered(layer));
  let node = scenes.length > 0 && random.chance(0.5) ? (random.pick(scenes) as SceneLayer).root : undefined;
  while (node && node.children.length > 0) node = random.pick(node.children);
  const { width, height } = app.window;
  const { x, y } = (node && visiblePointOf(node)) ?? { x: random.range(0, width), y: random.range(0, height) };
  return { x: Math.round(x), y: Math.round(y) };
}
