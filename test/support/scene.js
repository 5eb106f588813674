import {
  SceneLayer,
  SceneNode,
  TouchBeganEvent,
  TouchEndedEvent,
  TouchMovedEvent,
  TouchOneByOneListener,
} from 'hazel-web';
import { appWith } from './spy.js';

/** An attached scene above any layers given, with short ways to drive it and a log for callbacks to write to. */
export function sceneRig(...below) {
  const scene = new SceneLayer();
  const app = appWith(...below, scene);
  const log = [];
  const sender =
    (Class) =>
    (x = 0, y = 0, id = 0) =>
      app.window.send(new Class(id, x, y));
  const [begin, move, end] = [TouchBeganEvent, TouchMovedEvent, TouchEndedEvent].map(sender);
  return {
    app,
    scene,
    root: scene.root,
    log,
    begin,
    move,
    end,
    send: (...events) => app.window.send(...events),
    tap: (x, y) => [begin, end].forEach((phase) => phase(x, y)),
    add: (options, parent = scene.root) => parent.addChild(new SceneNode(options)),
    steps(count, dt = 1 / 60) {
      for (let step = 0; step < count; step++) app.step(dt);
    },
    /** The log so far, as one line. It is emptied. */
    heard: () => log.splice(0).join(' '),
    /** A one-by-one listener that logs "name.phase", and then runs `options[phase]` if there is one. */
    toucher(name, { claims = true, began, moved, ended, cancelled, ...options } = {}) {
      const on = (phase, extra) => (touch, event) => {
        log.push(`${name}.${phase}`);
        extra?.(touch, event);
        return claims;
      };
      return new TouchOneByOneListener({
        onBegan: on('began', began),
        onMoved: on('moved', moved),
        onEnded: on('ended', ended),
        onCancelled: on('cancelled', cancelled),
        ...options,
      });
    },
  };
}
