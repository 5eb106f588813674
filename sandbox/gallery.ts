import { catalog } from './catalog.js';
import { element } from './kit/controls.js';
import { runExample } from './site/run-example.js';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const wanted = new URLSearchParams(location.search).get('example');
const example = catalog.find(({ id }) => id === wanted) ?? catalog[0];

for (const { id, title } of catalog) {
  const link = element('a', {
    href: `?example=${id}`,
    textContent: title,
    ariaCurrent: id === example.id ? 'page' : null,
  });
  byId('examples').append(element('li', {}, link));
}
document.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
document.title = `${example.title} · hazel-web`;
byId('title').textContent = example.title;
byId('summary').textContent = example.summary;

await runExample(example);
