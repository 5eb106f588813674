import { Matrix4, type PerspectiveCamera, Random, type Renderer3D } from 'hazel-web';
import { brightColors, palette } from '../../kit/palette.js';

const transform = new Matrix4();
const random = new Random(7);
const sparks = Array.from({ length: 160 }, (_, index) => ({
  angle: random.range(0, 2 * Math.PI),
  radius: random.range(0.8, 9),
  phase: random.range(0, 1),
  color: brightColors[index % brightColors.length],
}));

const flat = (size: number): Matrix4 =>
  transform
    .identity()
    .rotateX(-Math.PI / 2)
    .scale(size);

/** Draws a glowing dial. */
export function drawFloor(renderer: Renderer3D): void {
  renderer.drawCircle(flat(15), 0x35418c, { fade: 0.5, opacity: 0.6, blendMode: 'add' });
  for (const size of [2.4, 4.6, 9.4, 10.4]) renderer.drawRing(flat(size), 0.02 / size, palette.sky, { opacity: 0.45 });
  for (let tick = 0; tick < 96; tick++) {
    const style = { transform: transform.identity().rotateY((Math.PI * tick) / 48), opacity: 0.5 };
    renderer.drawLine([0, 0, tick % 12 ? 5 : 4.7], [0, 0, 5.2], 1.2, palette.sky, style);
  }
}

/** Draws turning rings around a small sun, and rising sparks. */
export function drawSky(renderer: Renderer3D, camera: PerspectiveCamera, time: number): void {
  const center = (): Matrix4 => transform.identity().translate(0, 3.1, 0);
  renderer.drawCircle(center().billboard(camera).scale(3), 0xff9440, { fade: 0.5, opacity: 0.55, blendMode: 'add' });
  renderer.drawCircle(center().billboard(camera).scale(0.55), 0xfff3d6);
  for (const [index, size] of [1.2, 1.6, 2].entries()) {
    center()
      .rotateY(0.25 * time + 2.1 * index)
      .rotateX(1.1 + 0.2 * index)
      .rotateZ(time / size);
    renderer.drawRing(transform.scale(size), 0.022 / size, palette.amber);
    renderer.drawCircle(transform.translate(0.5, 0, 0).billboard(camera).scale(0.12), brightColors[index + 1]);
  }

  for (const { angle, radius, phase, color } of sparks) {
    const age = (phase + time / 20) % 1;
    transform
      .identity()
      .rotateY(angle)
      .translate(radius, 6 * age, 0)
      .billboard(camera)
      .scale(0.09);
    renderer.drawCircle(transform, color, { fade: 0.5, opacity: Math.sin(Math.PI * age), blendMode: 'add' });
  }
}
