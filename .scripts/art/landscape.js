// Parts of the outdoor backdrops.
import { oval, posed, shape } from '../../sandbox/kit/painting.ts';

export function cloud(brush, color, x, y, size) {
  posed(brush, x, y, 0, () => {
    brush.scale(size, size);
    shape(brush, color, 'M-50 12 A12 12 0 0 1 -42 -11 A19 19 0 0 1 -11 -25 A26 26 0 0 1 39 -12 H48 A12 12 0 0 1 48 12');
  });
}

export function pine(brush, color, x, y, height) {
  for (const tier of [0, 1, 2]) {
    const [half, base] = [height * (0.26 - tier * 0.06), y - tier * height * 0.25];
    shape(brush, color, `M${x - half} ${base} L${x} ${base - height / 2} L${x + half} ${base}`);
  }
}

export function sun(brush, x, y) {
  for (const radius of [130, 95, 66]) oval(brush, '#fff3c426', x, y, radius);
  oval(brush, '#fff6d6', x, y, 42);
}

/** Fills all that lies below `heightAt(x)`, across a picture of 800 by 600. */
export function ridge(brush, color, heightAt) {
  const points = Array.from({ length: 201 }, (_, step) => `L${step * 4} ${heightAt(step * 4)}`);
  shape(brush, color, `M0 600 ${points.join(' ')} V600`);
}

export function box(brush, color, x, y, width, height, radius) {
  brush.fillStyle = color;
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  brush.fill();
}
