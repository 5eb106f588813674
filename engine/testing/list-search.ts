import type { Application } from '../core/application.js';
import { nameOfNode } from '../diagnostics/common/describe.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { semanticOrderOf } from '../ui/focus/semantic-tree.js';
import { isDisabled } from '../ui/focus/semantics.js';
import { ListView } from '../ui/widgets/list-view.js';
import { visiblePointOf } from './target-point.js';
import { offsetOf, scrollIntoView, scrollTo, scrollViewsAround, type Wheel } from './wheel-scrolling.js';

/** A search gives up after this many pages each way, or twice as many in all lists, since a list may grow as it is scrolled. */
export const MAX_PAGES = 10_000;
/** How many pages each round goes each way in a list. The short rounds keep a long list from hiding what is near. */
const REACHES = [100, 1000, MAX_PAGES];

const isLongList = (node: unknown): node is ListView =>
  node instanceof ListView && node._axisOf('x').limit + node._axisOf('y').limit > 0;

/** The list views that a player could scroll, and whose items are not all in the scene. */
export function scrollableLists(app: Application): ListView[] {
  return semanticOrderOf(app)
    .filter(isLongList)
    .filter((list) => !isDisabled(list));
}

/** Says why each list view that a player could not scroll is left out of a search. */
export function describeSkippedLists(app: Application): string[] {
  const scrollable = scrollableLists(app);
  const modal = layersOf(app).findLast((layer) => layer.modal);
  return semanticOrderOf(app, true)
    .filter(isLongList)
    .filter((list) => !scrollable.includes(list))
    .map((list) => {
      const reason = isDisabled(list) ? 'disabled' : `covered by the modal layer "${modal?.name}"`;
      return `${nameOfNode(list)} was not searched, because it is ${reason}`;
    });
}

/** Pages through list views, whose items have no nodes while they are out of sight. */
export class ListSearch {
  #pagesLeft = 0;
  #reach = 0;
  #wasCutShort = false;

  constructor(
    private readonly app: Application,
    private readonly wheel: Wheel,
    private readonly isFound: () => boolean,
  ) {}

  /** Whether the last round left pages unseen. */
  get wasCutShort(): boolean {
    return this.#wasCutShort;
  }

  /** Scrolls until `isFound` holds, and returns whether it does. Whatever was scrolled in vain is scrolled back. */
  run(): boolean {
    for (const reach of REACHES) {
      [this.#reach, this.#wasCutShort, this.#pagesLeft] = [reach, false, 2 * MAX_PAGES];
      if (this.#searchAll()) return true;
      if (!this.#wasCutShort) break;
    }
    return false;
  }

  #searchAll(): boolean {
    return this.#listsIn(undefined).some((list) => {
      const around = scrollViewsAround(list).map((view) => ({ view, offset: offsetOf(view) }));
      if (!scrollIntoView(list, this.wheel) && this.#search(list)) return true;
      for (const { view, offset } of around) scrollTo(view, offset, this.wheel);
      return false;
    });
  }

  /** Goes from the present place toward the end, and then from that place toward the start. */
  #search(list: ListView): boolean {
    const start = offsetOf(list);
    const axis = list._scrollAxis === 'x' ? 'x' : 'y';
    const page = axis === 'x' ? list.width : list.height;
    if (this.#searchRows(list)) return true;
    for (const step of [page, -page]) {
      for (let pages = 0; list._axisOf(axis).canMove(step); pages++) {
        if (pages === this.#reach || this.#pagesLeft === 0) {
          this.#wasCutShort = true;
          break;
        }
        this.#pagesLeft--;
        const before = offsetOf(list)[axis];
        scrollTo(list, { ...start, [axis]: before + step }, this.wheel);
        if (this.isFound() || this.#searchRows(list)) return true;
        if (offsetOf(list)[axis] === before) break;
      }
      scrollTo(list, start, this.wheel);
    }
    return false;
  }

  /** Searches the lists that show within a list's rows. */
  #searchRows(list: ListView): boolean {
    return this.#listsIn(list).some((inner) => visiblePointOf(inner) && this.#search(inner));
  }

  #listsIn(outer: ListView | undefined): ListView[] {
    return scrollableLists(this.app).filter(
      (list) => scrollViewsAround(list).find((view) => view instanceof ListView) === outer,
    );
  }
}
