/** An init script. It makes `countLive()` tell how many listeners, observers, frame callbacks and GL objects live. */
export function countLeaks() {
  const listeners = [];
  const live = { observers: new Set(), frames: new Set(), glObjects: new Set() };
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...parameters) {
      const result = original.apply(this, parameters);
      note(this, result, ...parameters);
      return result;
    };
  };
  const find = (target, type, listener) =>
    listeners.findIndex((each) => each.target === target && each.type === type && each.listener === listener);
  after(EventTarget.prototype, 'addEventListener', (target, _, type, listener) =>
    listeners.push({ target, type, listener }),
  );
  after(EventTarget.prototype, 'removeEventListener', (target, _, type, listener) => {
    if (find(target, type, listener) >= 0) listeners.splice(find(target, type, listener), 1);
  });
  after(ResizeObserver.prototype, 'observe', (observer) => live.observers.add(observer));
  after(ResizeObserver.prototype, 'disconnect', (observer) => live.observers.delete(observer));
  for (const kind of ['Buffer', 'Texture', 'Program', 'Shader', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, (_, object) => live.glObjects.add(object));
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, __, object) => live.glObjects.delete(object));
  }
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => live.frames.delete(id) && callback(time));
    live.frames.add(id);
    return id;
  };
  after(window, 'cancelAnimationFrame', (_, __, id) => live.frames.delete(id));
  window.countLive = () => ({
    listeners: listeners.length,
    ...Object.fromEntries(Object.entries(live).map(([name, set]) => [name, set.size])),
  });
}
