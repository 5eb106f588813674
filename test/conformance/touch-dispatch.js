import {
  Application,
  HeadlessWindow,
  SceneLayer,
  SceneNode,
  TouchAllAtOnceListener,
  TouchBeganEvent,
  TouchCancelledEvent,
  TouchEndedEvent,
  TouchMovedEvent,
  TouchOneByOneListener,
} from 'hazel-web';

const EVENTS = {
  began: TouchBeganEvent,
  moved: TouchMovedEvent,
  ended: TouchEndedEvent,
  cancelled: TouchCancelledEvent,
};

export function checkTouchDispatch(scenario) {
  const app = new Application(new HeadlessWindow());
  const scene = app.pushLayer(new SceneLayer());
  const nodes = new Map([['root', scene.root]]);
  const listeners = new Map();
  let calls = [];

  const operations = {
    touch: ({ phase, touches }) => app.window.send(...touches.map((id) => new EVENTS[phase](id, 0, 0))),
    addListener(step) {
      const { listener, node, priority } = listeners.get(step.listener);
      if (node === undefined) scene.addListener(listener, priority);
      else nodes.get(node).addListener(listener);
    },
    removeListener: (step) => listeners.get(step.listener).listener.remove(),
    setPriority(step) {
      const entry = listeners.get(step.listener);
      if (entry.listener.isAdded) entry.listener.priority = step.priority;
    },
    setEnabled: (step) => (listeners.get(step.listener).listener.enabled = step.enabled),
    setLocalZ: ({ node, z }) => (nodes.get(node).zOrder = z),
    setGlobalZ: ({ node, globalZ }) => (nodes.get(node).globalZOrder = globalZ),
    removeNode: ({ node }) => nodes.get(node).removeFromParent(),
    detachNode: ({ node }) => nodes.get(node).detach(),
    attachNode: ({ node, parent, z }) => nodes.get(parent).addChild(nodes.get(node), z),
    stopPropagation: (_, event) => event.stopPropagation(),
  };

  function perform(step, event) {
    if (!Object.hasOwn(operations, step.op)) throw new Error(`unknown op "${step.op}"`);
    operations[step.op](step, event);
  }

  function createListener({ id, kind, swallow = false, claims = [], reaction }) {
    let hasReacted = false;
    const on = (phase) => (heard, event) => {
      calls.push([id, phase, [heard].flat().map((touch) => touch.id)]);
      if (reaction?.on === phase && !hasReacted) {
        hasReacted = true;
        perform(reaction.do, event);
      }
      return claims.includes(heard.id);
    };
    const callbacks = {
      onBegan: on('began'),
      onMoved: on('moved'),
      onEnded: on('ended'),
      onCancelled: on('cancelled'),
    };
    return kind === 'oneByOne'
      ? new TouchOneByOneListener({ swallow, ...callbacks })
      : new TouchAllAtOnceListener(callbacks);
  }

  for (const { id, parent, z, globalZ = 0, visible = true } of scenario.nodes) {
    nodes.set(id, nodes.get(parent).addChild(new SceneNode({ name: id, globalZOrder: globalZ, visible }), z));
  }
  for (const entry of scenario.listeners) {
    listeners.set(entry.id, { ...entry, listener: createListener(entry) });
    if (entry.registered !== false) operations.addListener({ listener: entry.id });
  }
  scenario.steps.forEach((step, index) => {
    calls = [];
    perform(step);
    const [got, expected] = [calls, step.expect ?? []].map((list) => JSON.stringify(list));
    if (got !== expected) throw new Error(`step ${index} (${step.op})\n  expected ${expected}\n  got      ${got}`);
  });
}
