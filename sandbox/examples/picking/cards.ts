import { sliceTexture, Texture } from 'hazel-web';
import { type Brush, gradient, oval, posed, shape } from '../../kit/painting.js';

const [WIDTH, HEIGHT, GAP] = [120, 180, 4];

/** Each place's name, the colour of its light, and the top and bottom of its sky. */
const PLACES = [
  ['Ember', 0xffb454, '#5b2a5e', '#ff9a52'],
  ['Fjord', 0x59c2ff, '#16307a', '#8fe3ff'],
  ['Blossom', 0xff8fb8, '#6a3a9c', '#ffc0cb'],
  ['Meadow', 0xbae67e, '#17707a', '#e8f7a0'],
  ['Dusk', 0xc3a6ff, '#1c1650', '#c98bf0'],
  ['Canyon', 0xf07178, '#7a1f45', '#ffb488'],
  ['Lagoon', 0x95e6cb, '#0d4a6b', '#9ff5d6'],
  ['Dune', 0xffe08a, '#c2553f', '#ffe9a8'],
] as const;

/** Paints a sky, a sun and four ridges. The corners stay clear, so they are neither drawn nor picked. */
function paintCard(brush: Brush, index: number): void {
  const [, , top, bottom] = PLACES[index];
  brush.beginPath();
  brush.rect(0, 0, WIDTH, HEIGHT);
  brush.clip();
  shape(brush, gradient(brush, 0, 115, top, bottom), `M0 0H${WIDTH}V${HEIGHT}H0Z`);
  const [sunX, sunY] = [35 + ((index * 37) % 52), 48 + ((index * 23) % 26)];
  for (const radius of [36, 26, 19]) oval(brush, '#ffffff1c', sunX, sunY, radius);
  oval(brush, '#fffaf0', sunX, sunY, 13);
  for (let ridge = 0; ridge < 4; ridge++) {
    const step = index % 2 ? 15 : 3;
    let path = `M0 ${HEIGHT}`;
    for (let x = 0; x <= WIDTH; x += step) {
      const wave = 8 * Math.sin(x / 23 + 2.4 * ridge + index) + (step / 3) * Math.sin(x / 7 + ridge * index);
      path += `L${x} ${94 + 15 * ridge + wave * (1 - ridge / 6)}`;
    }
    shape(brush, `${top}70`, `${path}V${HEIGHT}Z`);
    shape(brush, `#0b0d2${ridge}${2 + ridge * 2}0`, `${path}V${HEIGHT}Z`);
  }
  brush.globalCompositeOperation = 'destination-in';
  brush.fillStyle = '#fff';
  brush.beginPath();
  brush.roundRect(1, 1, WIDTH - 2, HEIGHT - 2, 9);
  brush.fill();
}

/** The top row of the sheet holds the cards. The bottom row holds copies that fade out upwards, as reflections. */
function paintSheet(brush: Brush): void {
  for (const y of [0, HEIGHT + GAP])
    for (const index of PLACES.keys()) posed(brush, index * (WIDTH + GAP), y, 0, () => paintCard(brush, index));
  brush.globalCompositeOperation = 'destination-out';
  brush.fillStyle = gradient(brush, HEIGHT + 30, 2 * HEIGHT, '#000', '#000c', '#0007');
  brush.fillRect(0, HEIGHT + GAP / 2, PLACES.length * (WIDTH + GAP), HEIGHT + GAP);
}

const size = { width: PLACES.length * (WIDTH + GAP), height: 2 * HEIGHT + GAP };
const sheet = new Texture({ ...size, resolution: 2, paint: paintSheet }, { mipmaps: true });
const regions = sliceTexture(sheet, WIDTH, HEIGHT, { spacing: GAP });

export const cards = PLACES.map(([name, color], index) => ({
  name,
  color,
  picture: regions[index],
  reflection: regions[PLACES.length + index],
  angle: (2 * Math.PI * index) / PLACES.length,
  /** How far the card has risen, from 0 to 1. */
  lift: 0,
}));
