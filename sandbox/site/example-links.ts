import type { Example } from '../catalog.js';
import { element } from '../kit/element.js';

const urlOf = ({ id }: Example): string => `examples.html?example=${id}`;

/** A list of links, in which the current example is marked. */
export function linksTo(examples: readonly Example[], current: Example): HTMLElement {
  const linkTo = (example: Example): HTMLElement =>
    element('a', { href: urlOf(example), ariaCurrent: example === current ? 'page' : null }, example.title);
  return element('ul', {}, ...examples.map((example) => element('li', {}, linkTo(example))));
}

/** A grid of links, each with a picture and a summary. */
export function cardsOf(examples: readonly Example[]): HTMLElement {
  const cardOf = (example: Example): HTMLElement =>
    element(
      'a',
      { href: urlOf(example) },
      element('img', { loading: 'lazy', src: `sandbox/site/thumbnails/${example.id}.webp`, alt: '' }),
      element('strong', {}, example.title),
      element('span', {}, example.summary),
    );
  return element('ul', { className: 'cards' }, ...examples.map((example) => element('li', {}, cardOf(example))));
}
