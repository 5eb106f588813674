import { renderToString } from 'react-dom/server';
import { BoardView } from './board-view.jsx';

console.log(renderToString(<BoardView />));
