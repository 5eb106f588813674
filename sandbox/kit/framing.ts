// The games give their window no design size, so a view unit is a CSS pixel and the view has the canvas's shape.
import { Rect, type SceneCamera, type Size } from 'hazel-web';

/** How a world that is seen from the side fills a view. Sizes are in world units. */
export interface Framing {
  /** Every view shows at least this much. */
  readonly least: Size;
  /** The camera stays within this area. */
  readonly world: Rect;
  /** The share of a tall view's spare height that goes below the world, where the thumbs are. The rest is sky. */
  readonly shareBelow: number;
}

/** The largest zoom at which a view shows all of a size. */
export function zoomToShow(least: Size, view: Size): number {
  return Math.min(view.width / least.width, view.height / least.height) || 1;
}

export function frameWorld(camera: SceneCamera, { least, world, shareBelow }: Framing): void {
  camera.zoom = zoomToShow(least, camera.view);
  const spare = Math.max(0, camera.view.height / camera.zoom - world.height);
  camera.bounds = new Rect(world.x, world.y - spare * shareBelow, world.width, world.height + spare);
}
