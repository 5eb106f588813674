import { ColorNode, TouchOneByOneListener } from 'hazel-web';

/** A 100 by 40 node that swallows touches, and counts those that end on it in `taps`. */
export function addButton(parent, name, x, y, onTap) {
  const node = parent.addChild(new ColorNode(0x888888, { name, x, y, width: 100, height: 40 }));
  const onEnded = () => {
    node.taps++;
    onTap?.();
  };
  node.taps = 0;
  node.listener = node.addListener(
    new TouchOneByOneListener({ hitTest: true, swallow: true, onBegan: () => true, onEnded }),
  );
  return node;
}

/** What a promise rejects with. */
export function rejectionOf(promise) {
  return promise.then(
    () => Promise.reject(new Error('Expected a rejection, but the promise was fulfilled.')),
    (error) => error,
  );
}

/** Acts as a fault in a game. */
export function raise(message) {
  throw new Error(message);
}

/** The text of each warning that `act` writes to the console. */
export function warningsOf(act) {
  const { warn } = console;
  const warnings = [];
  console.warn = (...parts) => warnings.push(parts.join(' '));
  try {
    act();
  } finally {
    console.warn = warn;
  }
  return warnings;
}

/** Collects garbage, and resolves to the names of the entries of `refs`, a map of WeakRefs, that are still alive. */
export async function survivorsOf(refs) {
  let alive = [...refs.keys()];
  // V8's background compiler may hold an object for a moment.
  for (let round = 0; round < 30 && alive.length > 0; round++) {
    await new Promise((resolve) => setTimeout(resolve, round * 2));
    gc();
    alive = alive.filter((name) => refs.get(name).deref());
  }
  return alive;
}
