import { magnitude, Renderer2D, type SceneLayer, type SceneNode, type Transition } from 'hazel-web';

/** A transition of the game's own: a circle closes on one node, and opens on another. */
export function irisTransition(seconds: number, leaving: SceneNode, arriving: SceneNode): Transition<SceneLayer> {
  const reach = magnitude(800, 600);
  return {
    duration: seconds,
    onBegin: (from) => (from.timeScale = 0),
    onRender(gl, progress) {
      const { x, y } = progress < 0.5 ? leaving : arriving;
      const openness = Math.abs(2 * progress - 1);
      const renderer = Renderer2D.for(gl);
      renderer.beginScene();
      renderer.drawRing(x, y, reach, reach * (1 - openness * openness), 0x000000);
      renderer.endScene();
    },
  };
}
