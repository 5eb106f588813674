const words = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
const zeros = (count) => Array(count).fill(0);

/** A TrueType font with one letter. Its H is a filled square of one em that stands on the baseline and advances two. */
export function blockFont() {
  const square = words(1, 0, 0, 1000, 1000, 3, 0, 0x0101, 0x0101, 0, 0, 1000, 0, 0, 1000, 0, -1000, 0);
  const tables = {
    'OS/2': words(1, 1000, 400, 5, ...zeros(27), 0x40, 72, 72, 1000, 0, 0, 1000, 0, 0, 1, 0, 0),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 72, -1, 0, 72, -1, -71, 1, 0, 0),
    glyf: square,
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, 1000, ...zeros(8), 0, 0, 1000, 1000, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 1000, 0, 0, 2000, 0, 0, 1000, 1, ...zeros(7), 2),
    hmtx: words(2000, 0, 2000, 0),
    loca: words(0, 0, square.length / 2),
    maxp: words(1, 0, 2, 4, 1, 0, 0, 2, ...zeros(8)),
    name: words(0, 1, 18, 3, 1, 0x409, 1, 2, 0, 66),
    post: words(3, ...zeros(15)),
  };
  const directory = [words(1, 0, 10, 128, 3, 32)];
  const bodies = [];
  let offset = 12 + 16 * 10;
  for (const [tag, table] of Object.entries(tables)) {
    directory.push(Buffer.from(tag), words(0, 0, 0, offset, 0, table.length));
    bodies.push(Buffer.concat([table], Math.ceil(table.length / 4) * 4));
    offset += bodies.at(-1).length;
  }
  return Buffer.concat([...directory, ...bodies]);
}
