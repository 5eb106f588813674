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
