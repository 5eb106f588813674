// Runs in the page. It works out what each built-in filter should draw, pixel by pixel and with no shortcuts.
// An image is a function from a whole pixel to premultiplied [r, g, b, a], each from 0 to 1.

const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));
const smooth = (from, to, value) => ((t) => t * t * (3 - 2 * t))(clamp((value - from) / (to - from)));
const times = (pixel, factor) => pixel.map((channel) => channel * factor);
const plus = (first, second) => first.map((channel, index) => channel + second[index]);
const mix = (from, to, share) => plus(times(from, 1 - share), times(to, share));
const over = (front, back) => plus(front, times(back, 1 - front[3]));
const solid = (color) => [(color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1];

/** Remembers an image's pixels. */
function cached(image) {
  const known = new Map();
  return (x, y) => {
    const key = (y + 1024) * 4096 + x + 1024;
    if (!known.has(key)) known.set(key, image(x, y));
    return known.get(key);
  };
}

/** Linear filtering. Pixel (0, 0) has its centre at (0, 0). */
function between(image, x, y) {
  const [left, bottom] = [Math.floor(x), Math.floor(y)];
  const row = (at) => mix(image(left, at), image(left + 1, at), x - left);
  return mix(row(bottom), row(bottom + 1), y - bottom);
}

/** Takes the standard deviation in units. A view is mirrored at its edges. */
function gaussian(source, units, { scale, bounds, isOnNode }) {
  const deviation = units * scale;
  if (deviation === 0) return source;
  const mirror = (at, size) => (at < 0 ? -1 - at : at >= size ? 2 * size - 1 - at : at);
  const image = isOnNode ? source : (x, y) => source(mirror(x, bounds.width), mirror(y, bounds.height));
  const reach = Math.ceil(4 * deviation);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, at) => Math.exp(-0.5 * ((at - reach) / deviation) ** 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  const along = (input, across, up) =>
    cached((x, y) => {
      const sum = [0, 0, 0, 0];
      for (let at = -reach; at <= reach; at++) {
        const pixel = input(x + at * across, y + at * up);
        for (let channel = 0; channel < 4; channel++) sum[channel] += (pixel[channel] * weights[at + reach]) / total;
      }
      return sum;
    });
  return along(along(cached(image), 1, 0), 0, 1);
}

/** Applies a function of straight [r, g, b, a]. */
const onStraight = (image, change) => (x, y) => {
  const [red, green, blue, alpha] = image(x, y);
  const result = change([...times([red, green, blue], alpha && 1 / alpha), alpha]).map((channel) => clamp(channel));
  return [...times(result.slice(0, 3), result[3]), result[3]];
};

/** CSS's filter functions, one after another, as the Filter Effects specification writes them. */
function cssColors(filter, [red, green, blue, alpha]) {
  const { brightness, contrast, saturation: s, hue, grayscale, sepia, invert, matrix, amount } = filter;
  const [c, n, g, p] = [Math.cos(hue), Math.sin(hue), 1 - grayscale, 1 - sepia];
  const apply = (rgb, weights) =>
    [0, 3, 6].map((at) => rgb.reduce((sum, value, k) => sum + value * weights[at + k], 0));
  // biome-ignore format: each line is a row of a matrix
  const matrices = [
    [0.213 + 0.787 * s, 0.715 - 0.715 * s, 0.072 - 0.072 * s,
     0.213 - 0.213 * s, 0.715 + 0.285 * s, 0.072 - 0.072 * s,
     0.213 - 0.213 * s, 0.715 - 0.715 * s, 0.072 + 0.928 * s],
    [0.213 + c * 0.787 - n * 0.213, 0.715 - c * 0.715 - n * 0.715, 0.072 - c * 0.072 + n * 0.928,
     0.213 - c * 0.213 + n * 0.143, 0.715 + c * 0.285 + n * 0.14, 0.072 - c * 0.072 - n * 0.283,
     0.213 - c * 0.213 - n * 0.787, 0.715 - c * 0.715 + n * 0.715, 0.072 + c * 0.928 + n * 0.072],
    [0.2126 + 0.7874 * g, 0.7152 - 0.7152 * g, 0.0722 - 0.0722 * g,
     0.2126 - 0.2126 * g, 0.7152 + 0.2848 * g, 0.0722 - 0.0722 * g,
     0.2126 - 0.2126 * g, 0.7152 - 0.7152 * g, 0.0722 + 0.9278 * g],
    [0.393 + 0.607 * p, 0.769 - 0.769 * p, 0.189 - 0.189 * p,
     0.349 - 0.349 * p, 0.686 + 0.314 * p, 0.168 - 0.168 * p,
     0.272 - 0.272 * p, 0.534 - 0.534 * p, 0.131 + 0.869 * p],
  ];
  const first = [red, green, blue].map((value) => (value * brightness - 0.5) * contrast + 0.5);
  const last = [...matrices.reduce(apply, first).map((value) => invert + value * (1 - 2 * invert)), alpha, 1];
  const own = [0, 5, 10, 15].map((at) => last.reduce((sum, value, k) => sum + value * matrix[at + k], 0));
  return mix([red, green, blue, alpha], own, amount);
}

function valueNoise(x, y, seed) {
  const corner = (column, row) => {
    let bits = Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca77) + Math.imul(seed, 0xc2b2ae3d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    return [(Math.imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 16) / 65535];
  };
  const eased = (value) => Math.floor(value) + smooth(0, 1, value - Math.floor(value));
  return between(corner, eased(x), eased(y))[0];
}

/** Each takes the filter, its input, and `{ scale, bounds, isOnNode }`: the pixels in a unit, and the input's rectangle in pixels. */
const ANSWERS = {
  BlurFilter: ({ radius }, image, place) => gaussian(image, radius, place),

  BloomFilter({ threshold, strength, radius }, image, place) {
    const bright = (x, y) => {
      const light = image(x, y).slice(0, 3);
      return times([...light, Math.max(...light)], smooth(threshold, 1, Math.max(...light)));
    };
    const [narrow, wide] = [radius / 4, radius].map((deviation) => gaussian(bright, deviation, place));
    return (x, y) => {
      const light = mix(narrow(x, y), wide(x, y), 0.6);
      return image(x, y).map((channel, index) => channel + clamp(light[index] * strength) * (1 - channel));
    };
  },

  GlowFilter({ color, radius, strength, innerStrength }, image, place) {
    const blurred = gaussian(image, radius, place);
    return (x, y) => {
      const [own, alpha] = [image(x, y), blurred(x, y)[3]];
      const inner = own[3] && clamp((1 - alpha / own[3]) * innerStrength);
      return over(mix(own, times(solid(color), own[3]), inner), times(solid(color), clamp(alpha * strength)));
    };
  },

  DropShadowFilter({ offsetX, offsetY, radius, color, opacity }, image, place) {
    const { scale } = place;
    const blurred = gaussian(image, radius, place);
    return (x, y) =>
      over(image(x, y), times(solid(color), opacity * between(blurred, x - offsetX * scale, y - offsetY * scale)[3]));
  },

  OutlineFilter({ thickness, color, opacity, corners }, image, { scale }) {
    const reach = corners === 'square' ? Math.round(thickness * scale) : thickness * scale;
    return (x, y) => {
      let grown = 0;
      for (let up = -Math.ceil(reach); up < reach + 1; up++)
        for (let across = -Math.ceil(reach); across < reach + 1; across++) {
          const away = corners === 'square' ? Math.max(Math.abs(across), Math.abs(up)) : Math.hypot(across, up);
          grown = Math.max(grown, image(x + across, y + up)[3] * clamp(reach + 1 - away));
        }
      return plus(image(x, y), times(solid(color), opacity * (grown - image(x, y)[3])));
    };
  },

  ColorMatrixFilter: (filter, image) => onStraight(image, (pixel) => cssColors(filter, pixel)),

  ColorLookupFilter: ({ table, amount }, image) =>
    onStraight(image, (pixel) => {
      const [red, green, blue] = times(pixel, table.levels - 1);
      const tile = (index) => between((column, row) => table.colorAt(column, row, index), red, green);
      return mix(pixel, [...mix(tile(Math.floor(blue)), tile(Math.floor(blue) + 1), blue % 1), pixel[3]], amount);
    }),

  PixelateFilter({ size }, image, { scale, bounds }) {
    const centreOf = (at, start) =>
      start + (Math.floor((at + 0.51 - start) / (size * scale)) + 0.5) * size * scale - 0.5;
    return (x, y) => between(image, centreOf(x, bounds.x), centreOf(y, bounds.y));
  },

  DisplacementFilter(filter, image, { scale, bounds }) {
    const { map, repeat } = filter;
    const wrap = (at, size) => (repeat ? ((at % size) + size) % size : at);
    const movement = (column, row) =>
      (map.colorAt(wrap(column, map.width), wrap(row, map.height)) ?? [128, 128]).map((byte) => (byte - 128) / 127);
    const placeOf = (at, start, offset) => ((at + 0.5 - start) / scale - offset) / filter.scale - 0.5;
    return (x, y) => {
      const [across, up] = between(
        movement,
        placeOf(x, bounds.x, filter.offsetX),
        placeOf(y, bounds.y, filter.offsetY),
      );
      return between(image, x - across * filter.strengthX * scale, y - up * filter.strengthY * scale);
    };
  },

  VignetteFilter:
    ({ amount, start, softness, color }, image, { bounds, isOnNode }) =>
    (x, y) => {
      const away = Math.hypot((x + 0.5 - bounds.x) / bounds.width - 0.5, (y + 0.5 - bounds.y) / bounds.height - 0.5);
      const cover = amount * smooth(start, start + softness, away / Math.hypot(0.5, 0.5));
      return mix(image(x, y), times(solid(color), isOnNode ? image(x, y)[3] : 1), cover);
    },

  /** The lines and the stripes are found from 6 samples in each pixel. */
  CrtFilter({ curvature, scanlines, mask, spacing }, image, { scale, bounds, isOnNode }) {
    const { width, height } = bounds;
    const period = Math.round(spacing * scale);
    const shareOf = (at, isIn) =>
      [1, 3, 5, 7, 9, 11].filter((part) => isIn(((at + part / 12) / period) % 1)).length / 6;
    return (x, y) => {
      const [column, row] = [x - bounds.x, y - bounds.y];
      if (column < 0 || row < 0 || column >= width || row >= height) return [0, 0, 0, 0];
      const [u, v] = [(2 * column + 1) / width - 1, (2 * row + 1) / height - 1];
      const across = (u * (1 + curvature * v * v) * width) / 2;
      const up = (v * (1 + curvature * u * u) * height) / 2;
      const pixel = between(image, bounds.x + width / 2 + across - 0.5, bounds.y + height / 2 + up - 0.5);
      const inside = clamp(width / 2 - Math.abs(across) + 0.5) * clamp(height / 2 - Math.abs(up) + 0.5);
      const line = (1 - scanlines * shareOf(row, (phase) => phase < 0.5)) * (isOnNode ? 1 : inside);
      const light = [0, 1, 2].map((k) => line * (1 - mask * shareOf(column, (phase) => Math.floor(3 * phase) !== k)));
      const alpha = isOnNode ? pixel[3] : 1 - ((1 - pixel[3]) * (light[0] + light[1] + light[2])) / 3;
      return [...light.map((share, k) => share * pixel[k]), alpha];
    };
  },

  /** It gives no answer next to the rim of a hole, which a GPU smooths by its own derivatives. */
  DissolveFilter({ amount, size, edge, color, seed }, image, { scale, bounds }) {
    const turn = ([x, y], factor) => times([0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y], factor);
    const heightAt = cached((x, y) => {
      const place = turn([x + 0.5 - bounds.x, y + 0.5 - bounds.y], 1 / (scale * size));
      const sum = 0.7 * valueNoise(...place, seed) + 0.3 * valueNoise(...plus(turn(place, 2.5), [17, 17]), seed);
      return smooth(0, 1, smooth(0, 1, sum)) - (amount * (1 + edge) - edge);
    });
    return (x, y) => {
      const height = heightAt(x, y);
      if (height < 0) return [0, 0, 0, 0];
      const changes = [-1, 0, 1].flatMap((up) => [-1, 0, 1].map((across) => heightAt(x + across, y + up) - height));
      if (height < Math.max(...changes) - Math.min(...changes)) return undefined;
      return mix(times(solid(color), image(x, y)[3]), image(x, y), smooth(edge / 2, edge, height));
    };
  },
};

window.answers = { ...ANSWERS, over, solid, cached, clamp };
