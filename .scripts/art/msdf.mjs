// Works out a multi-channel distance field for a shape made of straight edges.

/** The channels that an edge may have: red and green, green and blue, or red and blue. */
const COLORS = [0b011, 0b110, 0b101];

/** Whether a point is inside closed contours, by the even-odd rule. */
function isInside(edges, x, y) {
  const crosses = ({ ax, ay, bx, by }) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  return edges.filter(crosses).length % 2 === 1;
}

/** Two edges that meet share exactly one channel, so the median of the three keeps their corner. */
function edgesOf(contours) {
  const edges = contours.flatMap((points) =>
    points.map(([ax, ay], index) => {
      const [bx, by] = points[(index + 1) % points.length];
      const isLikeFirst = index === points.length - 1 && index % 3 === 0;
      return { ax, ay, bx, by, color: COLORS[isLikeFirst ? 1 : index % 3], length: Math.hypot(bx - ax, by - ay) };
    }),
  );
  return edges.map((edge) => {
    const { ax, ay, bx, by } = edge;
    const hasInkOnLeft = isInside(edges, (ax + bx) / 2 - (by - ay) * 1e-4, (ay + by) / 2 + (bx - ax) * 1e-4);
    return { ...edge, sign: hasInkOnLeft ? 1 : -1 };
  });
}

/** The distance to an edge, and the signed distance to its whole line. */
function measure({ ax, ay, bx, by, length, sign, color }, x, y) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / length;
  const toLine = (sign * ((bx - ax) * (y - ay) - (by - ay) * (x - ax))) / length;
  return { distance: Math.hypot(toLine, Math.max(-along, along - length, 0)), toLine, color };
}

/** Returns a function from a point to its red, green and blue distances, which are positive inside. */
export function msdfOf(contours) {
  const edges = edgesOf(contours);
  return (x, y) => {
    // Of two edges that are equally near, at their shared corner, the one that faces the point counts.
    const nearest = edges
      .map((edge) => measure(edge, x, y))
      .sort((a, b) =>
        Math.abs(a.distance - b.distance) > 1e-9 ? a.distance - b.distance : Math.abs(b.toLine) - Math.abs(a.toLine),
      );
    const channels = [1, 2, 4].map((bit) => nearest.find(({ color }) => color & bit).toLine);
    const inside = isInside(edges, x, y);
    const isRight = channels.toSorted((a, b) => a - b)[1] > 0 === inside;
    return isRight ? channels : channels.map(() => (inside ? 1 : -1) * nearest[0].distance);
  };
}
