// Characters on a tile map. The workload follows the rules in workloads.js.
import { DT, sprites } from './sprites.js';

const TILE = 16;
const [COLUMNS, STOREY_ROWS] = [200, 5];
/** Pixels and seconds, with y down. */
const BODY = { bodyWidth: 10, bodyHeight: 14, gravity: 900, jumpSpeed: 200 };

export const walkerWorkloads = {
  /**
   * 2,000 sprites with bodies walk the rooms of a tile map under gravity, turn at walls, and jump every two seconds.
   * They ignore each other. Nothing is drawn. `cells` has 1 for a solid tile, and `wantsJump(i)` is for this frame.
   */
  W19(scale = 1) {
    const w = sprites(19, 2000 * scale, 4);
    const { n, x, y, rand } = w;
    const storeys = 12 * scale;
    const rooms = [];
    const cells = Array.from({ length: storeys * STOREY_ROWS }, (_, row) =>
      Array(COLUMNS).fill(Number(row % STOREY_ROWS === STOREY_ROWS - 1)),
    );
    for (let storey = 0; storey < storeys; storey++) {
      for (let wall = 0, last; wall < COLUMNS; last = wall, wall += 8 + Math.floor(rand() * 16)) {
        for (let row = 0; row < STOREY_ROWS; row++) cells[storey * STOREY_ROWS + row][wall] = 1;
        if (last === undefined) continue;
        const floor = (storey * STOREY_ROWS + STOREY_ROWS - 1) * TILE - BODY.bodyHeight / 2;
        rooms.push({ left: (last + 1) * TILE + BODY.bodyWidth / 2, right: wall * TILE - BODY.bodyWidth / 2, floor });
      }
    }
    const homes = Array.from(x, () => rooms[Math.floor(rand() * rooms.length)]);
    const speed = x.map(() => (rand() < 0.5 ? -1 : 1) * (40 + 80 * rand()));
    homes.forEach(({ left, right, floor }, i) => {
      x[i] = left + (right - left) * rand();
      y[i] = floor - 20 * rand();
    });
    let frame = 0;
    const jumpsAt = (time, i) => (time + i) % 120 === 0;

    /** Where walker i should be now, worked out from its room alone. */
    function expected(i) {
      const { left, right, floor } = homes[i];
      let [across, down, run, fall] = [x[i], y[i], speed[i], 0];
      for (let time = 1; time <= frame; time++) {
        if (down === floor) fall = jumpsAt(time, i) ? -BODY.jumpSpeed : 0;
        fall += BODY.gravity * DT;
        down = Math.min(floor, down + fall * DT);
        across = Math.max(left, Math.min(right, across + run * DT));
        if (across === left || across === right) run = -run;
      }
      return [across, down];
    }

    return Object.assign(w, BODY, {
      tile: TILE,
      cells,
      speed,
      wantsJump: (i) => jumpsAt(frame, i),
      advance: () => frame++,
      verify(app) {
        const isRight = (i) => expected(i).every((value, axis) => Math.abs(app.read(i)[axis] - value) < 0.01);
        const right = [...x.keys()].filter(isRight).length;
        return { ok: right >= 0.99 * n, note: `${right}/${n} in place after ${frame} frames` };
      },
    });
  },
};
