// Runs in a page, for its 2D canvas.

/** Pixels for each unit of a picture, so that it stays sharp on a dense screen. */
const SCALE = 2;
const GAP = 2;

/** `paint` draws with y down. */
export const picture = (width, height, paint) => ({ width, height, paint });

/**
 * Packs pictures into rows, and returns the sheet as a PNG data URL with its description in TexturePacker's JSON hash
 * layout, which is Aseprite's too. A picture's `fields` and the sheet's `meta` go into the JSON as they are.
 */
export function pack(name, { pictures, trim = false, rotate = false, width = 1600, meta }) {
  const pieces = Object.entries(pictures).map(([key, source]) => {
    const canvas = paintOn(source.width * SCALE, source.height * SCALE, (brush) => {
      brush.scale(SCALE, SCALE);
      source.paint(brush);
    });
    const box = trim ? inkOf(canvas) : { x: 0, y: 0, w: canvas.width, h: canvas.height };
    const rotated = rotate && box.w > box.h;
    return { key, canvas, box, rotated, fields: source.fields, size: rotated ? [box.h, box.w] : [box.w, box.h] };
  });

  let [x, y, height] = [0, 0, 0];
  for (const piece of pieces.toSorted((a, b) => b.size[1] - a.size[1])) {
    if (x > 0 && x + piece.size[0] > width) [x, y] = [0, height + GAP];
    Object.assign(piece, { x, y });
    x += piece.size[0] + GAP;
    height = Math.max(height, y + piece.size[1]);
  }

  const sheet = paintOn(width, height, (brush) => {
    for (const piece of pieces) {
      const { box, rotated } = piece;
      if (rotated) brush.setTransform(0, 1, -1, 0, piece.x + box.h, piece.y);
      else brush.setTransform(1, 0, 0, 1, piece.x, piece.y);
      brush.drawImage(piece.canvas, box.x, box.y, box.w, box.h, 0, 0, box.w, box.h);
    }
  });
  const frames = Object.fromEntries(pieces.map((piece) => [piece.key, frameOf(piece)]));
  const size = { w: width, h: height };
  return {
    png: sheet.toDataURL(),
    json: { frames, meta: { image: `${name}.png`, size, scale: String(SCALE), ...meta } },
  };
}

function frameOf({ x, y, box, canvas, rotated, fields }) {
  return {
    frame: { x, y, w: box.w, h: box.h },
    rotated,
    trimmed: box.w < canvas.width || box.h < canvas.height,
    spriteSourceSize: box,
    sourceSize: { w: canvas.width, h: canvas.height },
    ...fields,
  };
}

function paintOn(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d', { willReadFrequently: true }));
  return canvas;
}

/** The box around all that is not clear, and one pixel more, so that the edges still filter softly. */
function inkOf(canvas) {
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4 + 3] === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const [x, y] = [Math.max(0, left - 1), Math.max(0, top - 1)];
  return { x, y, w: Math.min(width, right + 2) - x, h: Math.min(height, bottom + 2) - y };
}
