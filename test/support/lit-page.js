const SMALL_CANVAS = '<canvas style="display: block; width: 128px; height: 96px"></canvas>';

/**
 * Opens a page with a small app, a `scene`, its `root` and a white `floor` that fills any view. The page also has:
 * - `put(component, nodeOptions, parent)`: adds the component on a new node, and returns the component
 * - `errorOf(lightAt, options)`: draws a frame, and gives the worst difference, in bytes, from the light that
 *   `lightAt(worldPoint)` expects: a number or [r, g, b], or undefined to leave a pixel out
 * - `pointLight` and `visibleShare`: the formula of docs/lights.md, and shadows found by tracing rays
 */
export async function openLitPage(open, options) {
  const page = await open({ html: SMALL_CANVAS, ...options });
  await page.evaluate(() => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    window.root = scene.root;
    window.floor = root.addChild(new hz.ColorNode(0xffffff, { width: 4000, height: 4000 }));
    window.put = (component, options, parent = root) =>
      parent.addChild(new hz.SceneNode(options)).addComponent(component);
    window.see = (...points) => (app.step(0), points.map(([x, y]) => hex(x, y)).join(' '));
    window.resizeCanvas = async (width, height) => {
      Object.assign(app.window.canvas.style, { width: `${width}px`, height: `${height}px` });
      while (app.window.width !== width) {
        await frames(1);
        app.step(0);
      }
    };

    window.errorOf = (lightAt, { view = scene.views[0] } = {}) => {
      app.step(0);
      const { width } = app.window.canvas;
      const ratio = width / app.window.width;
      const area = view.viewport ?? { x: 0, y: 0, width: app.window.width, height: app.window.height };
      const bytes = pixels();
      let [worst, compared] = [0, 0];
      for (let y = area.y * ratio; y < (area.y + area.height) * ratio; y++) {
        for (let x = area.x * ratio; x < (area.x + area.width) * ratio; x++) {
          const light = lightAt(view.viewToWorld({ x: (x + 0.5) / ratio, y: (y + 0.5) / ratio }));
          if (light === undefined) continue;
          compared++;
          for (let channel = 0; channel < 3; channel++) {
            const wanted = 255 * Math.min(1, light[channel] ?? light);
            worst = Math.max(worst, Math.abs(bytes[4 * (y * width + x) + channel] - wanted));
          }
        }
      }
      if (compared < 50) throw new Error(`Only ${compared} pixels were compared.`);
      return Math.round(worst);
    };

    window.pointLight = (point, { x, y, radius = 200, falloff = 2, height = 50 }, normal) => {
      const ray = [x - point.x, y - point.y, height];
      const share = Math.hypot(ray[0], ray[1]) / radius;
      const amount = share < 1 ? (1 - share ** 2) ** falloff : 0;
      if (!normal) return amount;
      const facing = ray.reduce((sum, each, axis) => sum + each * normal[axis], 0);
      return amount * Math.max(0, facing / Math.hypot(...ray) / Math.hypot(...normal));
    };

    window.box = (left, bottom, right, top) => [
      { x: left, y: bottom },
      { x: right, y: bottom },
      { x: right, y: top },
      { x: left, y: top },
    ];

    /** The part of a ray, from 0 to 1, that lies in a counter-clockwise convex polygon. */
    const spanIn = (polygon, x, y, dx, dy) => {
      let [enter, leave] = [0, Infinity];
      for (let index = 0; index < polygon.length && enter < leave; index++) {
        const [from, to] = [polygon[index], polygon[(index + 1) % polygon.length]];
        const depth = (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
        const rate = (to.x - from.x) * dy - (to.y - from.y) * dx;
        if (rate > 0) enter = Math.max(enter, -depth / rate);
        else if (rate < 0) leave = Math.min(leave, -depth / rate);
        else if (depth < 0) return undefined;
      }
      return enter < leave && enter < 1 ? [enter, leave] : undefined;
    };

    /** The share of the rays, from across a source to across a pixel, that have not yet left the union of the polygons. */
    window.visibleShare = (point, source, polygons, pixelSize = 1) => {
      const RAYS = 24;
      const length = Math.hypot(point.x - source.x, point.y - source.y);
      const [sideX, sideY] = [(source.y - point.y) / length, (point.x - source.x) / length];
      let open = 0;
      for (let ray = 0; ray < RAYS; ray++) {
        const share = (2 * ray + 1) / RAYS - 1;
        const [wide, narrow] = [share * (source.sourceRadius ?? 0), (share * pixelSize) / 2];
        const [x, y] = [source.x + sideX * wide, source.y + sideY * wide];
        const [dx, dy] = [point.x + sideX * narrow - x, point.y + sideY * narrow - y];
        const spans = [];
        for (const polygon of polygons) {
          const span = spanIn(polygon, x, y, dx, dy);
          if (span) spans.push(span);
        }
        spans.sort((first, second) => first[0] - second[0]);
        let end = spans[0]?.[1] ?? Infinity;
        for (const [enter, leave] of spans) if (enter < end + 1e-9) end = Math.max(end, leave);
        if (end >= 1) open++;
      }
      return open / RAYS;
    };
  });
  return page;
}

/** Runs `body(argument)` in such a page. */
export async function inLitScene(open, body, argument) {
  return (await openLitPage(open)).evaluate(body, argument);
}

/** Throws unless every value of `errors` is at most `limit`. */
export function assertWithin(errors, limit) {
  if (Object.values(errors).every((error) => error <= limit)) return;
  throw new Error(`Expected differences of at most ${limit}, but got ${JSON.stringify(errors)}.`);
}
