import {
  focusedNode,
  GamepadPressedEvent,
  GamepadReleasedEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  semanticsOf,
  semanticTree,
} from 'hazel-web';
import { sceneRig } from './scene.js';
import { Spy } from './spy.js';

/** A scene above a Spy called `game`, with short ways to operate widgets. */
export function menuRig() {
  const game = new Spy();
  const rig = sceneRig(game);
  const { app, send, log } = rig;
  return {
    ...rig,
    game,
    note: (text) => () => log.push(text),
    show: (node, x = 400, y = 300) => Object.assign(rig.root.addChild(node), { x, y }),
    tapOn: ({ boundingBox: { center } }) => rig.tap(center.x, center.y),
    /** Returns whether the press was handled. */
    key(code, modifiers) {
      const press = new KeyPressedEvent(code, modifiers);
      send(press);
      send(new KeyReleasedEvent(code));
      return press.handled;
    },
    pad(control) {
      send(new GamepadPressedEvent(0, control));
      send(new GamepadReleasedEvent(0, control));
    },
    focus: () => focusedNode(app) && semanticsOf(focusedNode(app)).name,
    /** The semantic tree, as `role name(children)`. */
    outline: () => outlineOf(semanticTree(app)),
  };
}

const outlineOf = (entries) =>
  entries
    .map(({ role, name, children }) => `${role} ${name}${children.length > 0 ? `(${outlineOf(children)})` : ''}`)
    .join(', ');
