import { CanvasWindow } from 'hazel-web';
import { useEffect, useRef } from 'react';
import { Board } from './board.js';

export function BoardView() {
  const canvas = useRef(null);
  useEffect(() => {
    const app = new Board(new CanvasWindow(canvas.current, { embedded: true }));
    app.run();
    return () => app.close();
  }, []);
  return <canvas ref={canvas} style={{ display: 'block', width: 400, height: 300 }} />;
}
