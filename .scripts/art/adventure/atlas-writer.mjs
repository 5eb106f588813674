// Packs pictures into an atlas in TexturePacker's JSON layout, with Aseprite's frame durations.
import { layers } from './picture.mjs';

/** A single picture. Its pivot is `margin` pixels above the middle of its bottom edge, or else at its centre. */
export const still = (picture, margin = picture.height / 2) => ({ picture, margin });

/** An animation. `ms` is the time for every frame, or a list with one for each. */
export const clip = (pictures, ms, margin = pictures[0].height / 2) => ({ pictures, ms, margin });

/** A nine-slice, whose border is one width all round. */
export const nineSlice = (picture, border) => ({ ...still(picture), border });

function opaqueArea({ pixels, width }) {
  const filled = pixels.flatMap((color, at) => (color === '.' ? [] : [at]));
  const [xs, ys] = [filled.map((at) => at % width), filled.map((at) => Math.floor(at / width))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, w: Math.max(...xs) - x + 1, h: Math.max(...ys) - y + 1 };
}

/** Gives each frame a `place` on shelves, tallest first, and returns the height that they take. */
function shelve(frames, width) {
  let [x, y, bottom] = [1, 1, 0];
  for (const frame of frames.toSorted((a, b) => b.area.h - a.area.h)) {
    if (x + frame.area.w >= width) [x, y] = [1, bottom + 1];
    frame.place = { x, y };
    [x, bottom] = [x + frame.area.w + 1, Math.max(bottom, y + frame.area.h)];
  }
  return bottom + 1;
}

/** The frames of clips are trimmed. Single pictures are not, because Tiled shows the props straight from the image. */
export function packAtlas(image, width, entries) {
  const animations = {};
  const frames = Object.entries(entries).flatMap(([name, { picture, pictures, ms, ...rest }]) => {
    if (picture) return [{ name, picture, area: { x: 0, y: 0, w: picture.width, h: picture.height }, ...rest }];
    animations[name] = pictures.map((_, index) => `${name}-${index}`);
    return pictures.map((each, index) => ({
      name: `${name}-${index}`,
      picture: each,
      area: opaqueArea(each),
      duration: ms[index] ?? ms,
      ...rest,
    }));
  });
  const height = shelve(frames, width);
  const records = frames.map(({ name, picture: { width: w, height: h }, area, place, margin, duration, border }) => [
    name,
    {
      frame: { ...area, ...place },
      spriteSourceSize: area,
      sourceSize: { w, h },
      pivot: { x: Math.floor(w / 2) / w, y: Math.floor(h - margin) / h },
      duration,
      scale9Borders: border && { x: border, y: border, w: w - 2 * border, h: h - 2 * border },
    },
  ]);
  const parts = frames.map(({ picture, area, place }) => [
    picture.crop(area.x, area.y, area.w, area.h),
    place.x,
    place.y,
  ]);
  return {
    picture: layers(width, height, ...parts),
    data: { frames: Object.fromEntries(records), animations, meta: { image, size: { w: width, h: height } } },
  };
}
