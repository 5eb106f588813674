import { comparePixels, sprites } from './sprites.js';

export const lightWorkloads = {
  /**
   * 5,000 still sprites under an ambient light and 50 moving white point lights, with no normal maps or shadows. Each
   * engine keeps its own falloff, and gives it to the oracle as `app.brightness(distances)`, for the lights in reach.
   */
  W24() {
    const w = sprites(24, 5000, 8);
    const lights = sprites(25, 50, 1);
    return Object.assign(w, {
      draws: true,
      lights: Object.assign(lights, { radius: 100, intensity: 0.4 }),
      ambient: 0.2,
      advance: lights.move,
      verify(app, pixels) {
        const distancesTo = (x, y) => Array.from(lights.x, (_, i) => Math.hypot(lights.x[i] - x, lights.y[i] - y));
        const lightAt = (x, y) => app.brightness(distancesTo(x, y).filter((distance) => distance < lights.radius));
        return comparePixels(pixels, { ...w, lightAt });
      },
    });
  },
};

/** The `brightness` of an engine whose lights add up. `falloff` takes the distance and the radius. */
export const addingUp =
  ({ ambient, lights }, falloff) =>
  (distances) =>
    distances.reduce((sum, distance) => sum + lights.intensity * falloff(distance, lights.radius), ambient);
