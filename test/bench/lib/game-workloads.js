// The workloads that stand for what real games do. They follow the rules in workloads.js.
import { atlasFrame, COLORS, comparePixels, HEIGHT, sprites, swatches, uniform, WIDTH } from './sprites.js';

const TAU = 2 * Math.PI;
/** W12's font. Each digit is a 4x4 block of its own colour, which an oracle can draw. */
const DIGIT_COLORS = [...COLORS, 0x8080ff, 0x80ff80];
const ADVANCE = 5;
const FONT = `<?xml version="1.0"?><font><info face="digits" size="4"/><common lineHeight="4" base="4" scaleW="80" scaleH="8" pages="1"/>
<pages><page id="0" file="digits.png"/></pages><chars count="10">${DIGIT_COLORS.map(
  (_, digit) =>
    `<char id="${48 + digit}" x="${atlasFrame(digit).x}" y="2" width="4" height="4" xoffset="0" yoffset="0" xadvance="${ADVANCE}" page="0"/>`,
).join('')}</chars></font>`;

export const gameWorkloads = {
  /** 20,000 sprites sorted by z. Those in `replaced` are removed and made anew; those in `reordered` get a new z. */
  W9(scale = 1) {
    const w = sprites(9, 20_000 * scale, 4);
    const z = uniform(w.rand, w.n, 1, 1000);
    const shuffled = Int32Array.from(z.keys());
    const changes = 500 * scale;
    return Object.assign(w, {
      draws: true,
      z,
      replaced: shuffled.subarray(0, changes),
      reordered: shuffled.subarray(changes, 2 * changes),
      advance() {
        for (let k = 0; k < 2 * changes; k++) {
          const other = k + Math.floor(w.rand() * (w.n - k));
          const i = shuffled[other];
          shuffled[other] = shuffled[k];
          shuffled[k] = i;
          z[i] = 1 + 999 * w.rand();
          if (k >= changes) continue;
          w.x[i] = WIDTH * w.rand();
          w.y[i] = HEIGHT * w.rand();
        }
      },
      verify: (_, pixels) => comparePixels(pixels, { ...w, order: [...z.keys()].sort((a, b) => z[a] - z[b]) }),
    });
  },

  /** 5,000 families of five: a parent that moves, two children, and a grandchild under each. All turn. */
  W10() {
    const w = sprites(10, 25_000, 4);
    const { n, x, y, rot } = w;
    const parents = Int32Array.from(x, (_, i) => (i % 5 === 0 ? -1 : i % 5 === 3 ? i - 3 : i - 1));
    const spin = uniform(w.rand, n, -0.1, 0.1);
    const holdChildren = () => {
      for (let i = 0; i < n; i++) if (parents[i] >= 0) [x[i], y[i]] = [i % 5 === 3 ? -7 : 7, 2];
    };
    holdChildren();
    return Object.assign(w, {
      draws: true,
      parents,
      advance() {
        w.move();
        holdChildren();
        for (let i = 0; i < n; i++) rot[i] = (rot[i] + spin[i] + TAU) % TAU;
      },
      verify(_, pixels) {
        const world = { size: w.size, x: x.slice(), y: y.slice(), rot: rot.slice() };
        parents.forEach((parent, i) => {
          if (parent < 0) return;
          const [cosine, sine] = [Math.cos(world.rot[parent]), Math.sin(world.rot[parent])];
          world.x[i] = world.x[parent] + cosine * x[i] - sine * y[i];
          world.y[i] = world.y[parent] + sine * x[i] + cosine * y[i];
          world.rot[i] += world.rot[parent];
        });
        return comparePixels(pixels, world);
      },
    });
  },

  /** 200,000 still sprites over 50 views' worth of world. The camera circles at 5 px a frame. */
  W11() {
    const [width, height] = [WIDTH * Math.sqrt(50), HEIGHT * Math.sqrt(50)];
    const w = sprites(11, 200_000, 4, width, height);
    const camera = new Float64Array(2);
    let frame = 0;
    const advance = () => {
      camera[0] = Math.round((width - WIDTH) / 2 + 1500 * Math.cos(++frame / 300));
      camera[1] = Math.round((height - HEIGHT) / 2 + 1500 * Math.sin(frame / 300));
    };
    advance();
    return Object.assign(w, {
      draws: true,
      camera,
      advance,
      verify: (_, pixels) =>
        comparePixels(pixels, { ...w, x: w.x.map((x) => x - camera[0]), y: w.y.map((y) => y - camera[1]) }),
    });
  },

  /** 1,000 labels in a bitmap font, each with its top left at (x, y). Each gets a new number of up to 6 digits. */
  W12() {
    const w = sprites(12, 1000, 4);
    const x = w.x.map((_, i) => (i % 20) * 40);
    const y = w.y.map((_, i) => Math.floor(i / 20) * 12);
    const texts = Array.from(x, () => '0');
    return Object.assign(w, {
      draws: true,
      x,
      y,
      texts,
      font: FONT,
      page: swatches(DIGIT_COLORS, 8),
      advance() {
        for (let i = 0; i < w.n; i++) texts[i] = String(Math.floor(w.rand() * 1_000_000));
      },
      verify(_, pixels) {
        const glyphs = texts.flatMap((text, i) =>
          Array.from(text, (digit, k) => [x[i] + k * ADVANCE + 2, y[i] + 2, digit]),
        );
        const [across, down, digits] = [0, 1, 2].map((column) => glyphs.map((glyph) => glyph[column]));
        const colorOf = (k) => DIGIT_COLORS[digits[k]];
        return comparePixels(pixels, { size: 4, x: across, y: down, colorOf });
      },
    });
  },
};

/**
 * W11 as a peer's user would cull it by hand: the sprites' numbers by square of the world, and a test of whether a
 * square is in view. It gives up the draw order between squares, which ours keeps.
 */
export function chunksOf({ x, y, size, camera }, side = 256) {
  const chunks = new Map();
  for (const i of x.keys()) {
    const [left, top] = [x[i] - (x[i] % side), y[i] - (y[i] % side)];
    const key = `${left} ${top}`;
    if (!chunks.has(key)) chunks.set(key, { left, top, members: [] });
    chunks.get(key).members.push(i);
  }
  const isInView = ({ left, top }) =>
    left + side + size > camera[0] &&
    left - size < camera[0] + WIDTH &&
    top + side + size > camera[1] &&
    top - size < camera[1] + HEIGHT;
  return { chunks: [...chunks.values()], isInView };
}

/** W8's eight subclasses. Each has a field of its own, as a game's would. */
export function subclassesOf(Base) {
  return [
    class extends Base {
      health = 3;
    },
    class extends Base {
      score = 10;
    },
    class extends Base {
      speed = 1.5;
    },
    class extends Base {
      target = null;
    },
    class extends Base {
      isOpen = false;
    },
    class extends Base {
      kind = 'coin';
    },
    class extends Base {
      fuse = 2;
    },
    class extends Base {
      damage = 1;
    },
  ];
}
