import { sceneRig } from './scene.js';

/** A `sceneRig` with its `camera`, and ways to watch that camera. The window is 800 by 600. */
export function cameraRig(...below) {
  const rig = sceneRig(...below);
  const { app, scene } = rig;
  return {
    ...rig,
    camera: scene.camera,
    /** Steps `count` frames, and returns what `read` gives after each. `before(frame)` runs ahead of each. */
    sample: (count, read, before, dt = 1 / 60) =>
      Array.from({ length: count }, (_, frame) => {
        before?.(frame);
        app.step(dt);
        return read();
      }),
    /** Whether a step asks for another frame, as it must in on-demand mode to get one. */
    asksForFrame(dt = 1 / 60) {
      let isAsked = false;
      app.requestFrame = () => void (isAsked = true);
      app.step(dt);
      delete app.requestFrame;
      return isAsked;
    },
  };
}

/** How far a camera's picture lies from where its own properties put it, in view units. */
export function displacementOf(camera) {
  const seen = camera.worldToView(camera);
  return { x: seen.x - camera.view.width / 2, y: seen.y - camera.view.height / 2 };
}

export const reachOf = (offsets) => Math.max(...offsets.map(({ x, y }) => Math.hypot(x, y)));
