import { ColorNode, Draggable, DragType, DropTarget } from 'hazel-web';
import { menuRig } from './menus.js';

export const ITEM = new DragType('item');

/** A `menuRig` that makes sources and targets, whose callbacks write to the log. */
export function dragRig() {
  const rig = menuRig();
  const { log } = rig;
  const box = (x, y, parent = rig.root) => parent.addChild(new ColorNode(0xffffff, { x, y, width: 60, height: 60 }));
  return {
    ...rig,
    box,
    source(node, data = 'sword', options = {}) {
      const onDragStart = () => log.push(`${data}.start`);
      const onDragEnd = ({ state }) => log.push(`${data}.${state}`);
      return node.addComponent(new Draggable(ITEM, { data, onDragStart, onDragEnd, ...options }));
    },
    target(node, name = 'slot', options = {}) {
      const [onDragEnter, onDragLeave] = ['enter', 'leave'].map((what) => () => log.push(`${name}.${what}`));
      const onDrop = ({ data }) => log.push(`${name}.got(${data})`);
      const callbacks = { onDragEnter, onDragLeave, onDrop };
      return node.addComponent(new DropTarget(ITEM, { accessibleName: name, ...callbacks, ...options }));
    },
    /** Draws a finger through some points, each given as `[x, y]`, and lifts it. */
    draw(first, ...rest) {
      rig.begin(...first);
      for (const point of rest) rig.move(...point);
      rig.end(...rest.at(-1));
    },
  };
}
