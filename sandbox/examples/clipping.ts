import {
  Application,
  CanvasWindow,
  ClipNode,
  ColorNode,
  cos,
  ease,
  moveBy,
  RenderTextureNode,
  repeatForever,
  reverse,
  rotateBy,
  SceneLayer,
  SceneNode,
  ShapeNode,
  SpriteShader,
  scaleTo,
  sequence,
  sin,
  TouchOneByOneListener,
} from 'hazel-web';
import { brightColors, palette } from '../kit/palette.js';

/** A field of dots that drifts to and fro. A dot swells when it is tapped. */
function dots(colorOf: (index: number) => number): SceneNode {
  const field = new SceneNode();
  for (let index = 0; index < 100; index++) {
    const dot = field.addChild(new ShapeNode({ x: (index % 10) * 60 - 300, y: Math.floor(index / 10) * 60 - 300 }));
    dot.addCircle(0, 0, 22, { fill: colorOf(index) });
    const onBegan = (): boolean => {
      dot.stopAllActions();
      dot.runAction(sequence(scaleTo(0.1, 1.6), ease(scaleTo(0.6, 1), 'elasticOut')));
      return true;
    };
    dot.addListener(new TouchOneByOneListener({ hitTest: true, swallow: true, onBegan }));
  }
  const drift = ease(moveBy(3, { x: 70, y: 70 }), 'sineInOut');
  field.runAction(repeatForever(sequence(drift, reverse(drift))));
  return field;
}

const star = new ShapeNode().addPolygon(
  Array.from({ length: 10 }, (_, n) => {
    const radius = n % 2 ? 130 : 270;
    return { x: radius * sin((n * Math.PI) / 5), y: radius * cos((n * Math.PI) / 5) };
  }),
);
star.runAction(repeatForever(rotateBy(12, 2 * Math.PI)));

const scene = new SceneLayer();
const frame = scene.root.addChild(new ClipNode({ x: 270, y: 300, width: 440, height: 440 }));
frame.addChild(new ColorNode(palette.slate, { width: 440, height: 440 }));
const hole = frame.addChild(new ClipNode({ mask: star }));
hole.addChild(new ColorNode(palette.snow, { width: 440, height: 440 }));
hole.addChild(dots((index) => brightColors[index % brightColors.length]));

const copy = scene.root.addChild(new RenderTextureNode(frame, { x: 650, y: 300, scaleX: 0.5, scaleY: 0.5 }));
copy.shader = new SpriteShader({
  fragment: `
    uniform sampler2D u_texture;
    in vec2 v_uv;
    out vec4 color;
    void main() {
      float light = dot(texture(u_texture, v_uv).rgb, vec3(0.3, 0.6, 0.1));
      color = vec4(vec3(0.3, 1.0, 0.6) * light * light, 1.0);
    }`,
});

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(scene);
app.run();
