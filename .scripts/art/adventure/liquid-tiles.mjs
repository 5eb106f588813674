// Water and lava. What blocks the way is a clear tile in the walls layer, since these lie across the cells' corners.
import { CORNERS, cornerDepth, tile } from './autotile.mjs';
import { shade } from './palette.mjs';
import { bevel, chance, stones } from './textures.mjs';

/** A liquid below its banks, of which the far one shows. */
const liquid = ([lip, bank, bankShade], surfaceAt) => ({
  shapes: CORNERS,
  variants: 4,
  frames: 4,
  paint: (corners, variant, frame) =>
    tile((x, y) => {
      const [depth, belowBank] = [y, y - 4].map((down) => cornerDepth(corners, x, down, variant) + 1.2);
      if (depth < 1) return depth > 0 && lip;
      if (belowBank < 1) return belowBank < -1 && x % 5 > 0 ? bank : bankShade;
      return surfaceAt(x, y, Math.min(depth, belowBank) - [0, 0.5, 1, 0.5][frame], variant, frame);
    }),
});

const water =
  ([deep, plain, light, foam]) =>
  (x, y, depth, variant, frame) => {
    if (depth < 3.5) return depth < 1.4 ? foam : light;
    for (const index of [0, 1]) {
      const [atX, atY] = [4 + Math.floor(chance(index, variant, 4) * 8), 1 + index * 7 + variant * 2];
      const reach = [0, 1, 3, 2][(frame + index * 2 + variant) % 4];
      if (y === atY && Math.abs(x - atX) < reach) return reach === 3 && x === atX ? foam : light;
      if (y === atY + 1 && Math.abs(x - atX - 1) < reach) return deep;
    }
    return depth < 4.6 && (x + y) % 2 === 0 ? light : plain;
  };

const crustAt = stones(8, 8, 2, 2, 2);

/** Plates of crust with glowing seams, and a bubble that swells and bursts. */
function lava(x, y, depth, variant, frame) {
  if (depth < 2.6) return depth < 1.4 ? 'y' : 'r';
  const age = (frame + variant) % 4;
  const fromBubble = Math.hypot(x - 5 - variant * 2, y - 6 - (variant % 2) * 4) - age * 0.8;
  if (variant < 2 && age > 0 && fromBubble < 0.6) return fromBubble > -0.5 ? 'y' : 'q';
  const { distance, id } = crustAt(x, y);
  const pulse = Math.sin((frame / 4 + id) * 2 * Math.PI);
  return bevel(crustAt, x, y) === -2 ? 'qr'[Number(pulse > -0.5)] : shade('NNNq', distance * 6.4 + 0.4 * pulse);
}

const blocker = (type) => ({ type, paint: () => tile(() => '.') });

export const LIQUID_TILES = {
  pond: liquid('cih', water('tuvx')),
  pool: liquid('31K', water('stuv')),
  lava: liquid('Kgm', lava),
  waterBlocker: blocker('water'),
  lavaBlocker: blocker('lava'),
};
