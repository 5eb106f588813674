import type { Application } from '../core/application.js';
import { semanticOrderOf } from '../ui/focus/semantic-tree.js';
import { isDisabled } from '../ui/focus/semantics.js';
import { ListView } from '../ui/widgets/list-view.js';
import { visiblePointOf } from './target-point.js';
import { offsetOf, scrollIntoView, scrollTo, scrollViewsAround, type Wheel } from './wheel-scrolling.js';

/** A search gives up after this many pages of all lists together, since a list may grow as it is scrolled. */
export const MAX_PAGES = 10_000;

/** The list views that a player could scroll, and whose items are not all in the scene. */
export function scrollableLists(app: Application): ListView[] {
  return semanticOrderOf(app).filter(
    (node): node is ListView =>
      node instanceof ListView && !isDisabled(node) && node._axisOf('x').limit + node._axisOf('y').limit > 0,
  );
}

/** Pages through list views, whose items have no nodes while they are out of sight. */
export class ListSearch {
  pagesLeft = MAX_PAGES;

  constructor(
    private readonly app: Application,
    private readonly wheel: Wheel,
    private readonly isFound: () => boolean,
  ) {}

  /** Scrolls until `isFound` holds, and returns whether it does. Whatever was scrolled in vain is scrolled back. */
  run(): boolean {
    return this.#listsIn(undefined).some((list) => {
      const around = scrollViewsAround(list).map((view) => ({ view, offset: offsetOf(view) }));
      if (!scrollIntoView(list, this.wheel) && this.#search(list)) return true;
      for (const { view, offset } of around) scrollTo(view, offset, this.wheel);
      return false;
    });
  }

  /** Goes from the present place to the end, and then from there back to the start. */
  #search(list: ListView): boolean {
    const start = offsetOf(list);
    const axis = list._scrollAxis === 'x' ? 'x' : 'y';
    const page = axis === 'x' ? list.width : list.height;
    if (this.#searchRows(list)) return true;
    for (const step of [page, -page]) {
      while (list._axisOf(axis).canMove(step) && this.pagesLeft > 0) {
        this.pagesLeft--;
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
