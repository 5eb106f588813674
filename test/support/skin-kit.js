// Makes the pictures and the font of a pixel-art theme. A page gets the function as text, so it imports nothing.

export function skinKit(hz) {
  /** A `nearest` texture with a colour for each texel, by `colorAt(x, y)` from the bottom left. */
  const textureOf = (width, height, colorAt) => {
    const pixels = new Uint8Array(4 * width * height);
    for (let at = 0; at < width * height; at++) {
      const color = colorAt(at % width, Math.floor(at / width));
      if (color !== undefined) pixels.set([color >> 16, (color >> 8) & 255, color & 255, 255], 4 * at);
    }
    return new hz.Texture({ width, height, pixels }, { filter: 'nearest' });
  };
  const solid = (color, width = 4, height = 4) => textureOf(width, height, () => color);
  /** Each character is 5 pixels wide and 8 high. All but the space are a chequered block of 3 by 5. */
  const characters = Array.from({ length: 95 }, (_, index) => {
    const size = index === 0 ? 'width=0 height=0' : 'width=3 height=5';
    return `char id=${32 + index} x=0 y=0 ${size} xoffset=1 yoffset=1 xadvance=5 page=0`;
  });
  const header = ['info size=8', 'common lineHeight=8 base=6 scaleW=3 scaleH=5', 'page id=0 file="a.png"'];
  const page = textureOf(3, 5, (x, y) => ((x + y) % 2 ? undefined : 0xffffff));
  const font = new hz.BitmapFont(hz.parseBitmapFont([...header, ...characters].join('\n')), [page]);
  return { textureOf, solid, font };
}
