import { catalog, type Example, games, groups } from './catalog.js';
import { element } from './kit/element.js';
import { setUpDivider } from './site/divider.js';
import { byId } from './site/dom.js';
import { cardsOf, linksTo } from './site/example-links.js';
import { setUpFullScreen } from './site/full-screen.js';

const wanted = new URLSearchParams(location.search).get('example');
const example = catalog.find(({ id }) => id === wanted);

if (example) await showExample(example);
else showIndex();

function showIndex(): void {
  if (wanted) byId('index-note').textContent = `There is no example called "${wanted}". These are all that there are.`;
  for (const { title, examples } of groups) byId('index').append(element('h2', {}, title), cardsOf(examples));
  byId('index').hidden = false;
}

async function showExample(example: Example): Promise<void> {
  document.title = `${example.title} · hazel-web`;
  byId('title').textContent = example.title;
  byId('summary').textContent = example.summary;
  byId('example').classList.toggle('game', games.includes(example));
  const { style } = byId('example');
  if (example.minCanvasHeight) style.setProperty('--canvas-min-height', `${example.minCanvasHeight}px`);
  if (example.controlsHeight) style.setProperty('--controls-height', `${example.controlsHeight}px`);
  byId('example').hidden = false;
  setUpChooser(example);
  setUpDivider();
  setUpFullScreen({ fillsPhone: games.includes(example) });

  const toggle = byId('show-source');
  toggle.onclick = ({ detail }) => {
    byId('source').hidden = !byId('source').hidden;
    toggle.ariaPressed = String(!byId('source').hidden);
    if (detail > 0) toggle.blur(); // After a click, Space belongs to the game again.
  };

  const { runExample } = await import('./site/run-example.js');
  await runExample(example);
}

function setUpChooser(current: Example): void {
  const chooser = byId('chooser') as HTMLDetailsElement;
  const lists = groups.map(({ title, examples }) =>
    element('div', {}, element('h2', {}, title), linksTo(examples, current)),
  );
  chooser.querySelector('nav')?.append(...lists);
  addEventListener('pointerdown', ({ target }) => {
    if (!chooser.contains(target as Node)) chooser.open = false;
  });
  chooser.onkeydown = (event) => {
    if (event.key !== 'Escape' || !chooser.open) return;
    event.preventDefault(); // The game does not get a key whose default is prevented.
    chooser.open = false;
    chooser.querySelector('summary')?.focus();
  };
}
