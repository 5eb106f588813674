import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { BoardView } from './board-view.jsx';

function Page() {
  const [isShown, setShown] = useState(true);
  return (
    <>
      {isShown && <BoardView />}
      <button onClick={() => setShown(!isShown)}>{isShown ? 'Hide' : 'Show'}</button>
    </>
  );
}

createRoot(document.querySelector('#root')).render(
  <StrictMode>
    <Page />
  </StrictMode>,
);
