import { Observable } from '../core/observable.js';

export type Tool = 'move' | 'rotate' | 'scale' | 'resize' | 'shape';

/** What the viewport's toolbar shows. Commands change it. */
export class ViewportSettings {
  readonly tool = new Observable<Tool>('move');
  readonly isSnapping = new Observable(false);
  /** In world units. */
  readonly gridSize = new Observable(16);
  /** In degrees. */
  readonly angleStep = new Observable(15);
  readonly scaleStep = new Observable(0.1);
  readonly showsGrid = new Observable(true);
  readonly showsLights = new Observable(true);
  /** View units for each world unit. */
  readonly zoom = new Observable(1);
}
