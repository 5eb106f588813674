import { Application, HeadlessWindow, Layer } from 'hazel-web';

/** A layer that notes what reaches it. `handles(event)` decides which events it stops. */
export class Spy extends Layer {
  events = [];

  constructor({ handles = () => false, ...options } = {}) {
    super(options);
    this.handles = handles;
  }

  onEvent(event) {
    this.events.push(event);
    if (this.handles(event)) event.handled = true;
  }

  /** What has arrived since the last call, as "Type" or "Type detail". */
  take() {
    return this.events
      .splice(0)
      .map(({ type, code, button, text, id }) =>
        [type, code ?? button ?? text ?? (id >= 0 ? id : '')].join(' ').trim(),
      );
  }
}

/** A headless app with these layers, bottom first. */
export function appWith(...layers) {
  const app = new Application(new HeadlessWindow());
  for (const layer of layers) app.pushLayer(layer);
  return app;
}

export const layerWith = (hooks, options) => Object.assign(new Layer(options), hooks);

export function boom() {
  throw new Error('boom');
}
