import { Texture } from 'hazel-web';

const MOST_CACHED = 200;
const cache = new Map<string, Texture>();

/** A line of white text, centred in a texture, to tint and draw. */
export function caption(text: string, size = 18): Texture {
  const key = `${size} ${text}`;
  const known = cache.get(key);
  if (known) return known;

  // The width is a generous guess, since measuring needs a browser.
  const width = size * (0.75 * text.length + 1);
  const height = size * 1.5;
  const texture = new Texture(
    {
      width,
      height,
      resolution: 2,
      paint(context) {
        context.font = `600 ${size}px system-ui, sans-serif`;
        context.fillStyle = '#fff';
        context.textAlign = 'center';
        context.textBaseline = 'middle';
        context.fillText(text, width / 2, height / 2, width);
      },
    },
    { mipmaps: true },
  );
  if (cache.size >= MOST_CACHED) cache.clear();
  cache.set(key, texture);
  return texture;
}
