import { type DragEvent, useEffect, useState } from 'react';
import { fromDrop, type PickedFiles } from './picked-files';

interface FileDrop {
  isOver: boolean;
  handlers: Record<'onDragOver' | 'onDragLeave' | 'onDrop', (event: DragEvent<HTMLElement>) => void>;
}

export function useFileDrop(onDrop: (picked: PickedFiles) => void): FileDrop {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    // A drop that misses would otherwise replace the page with the file.
    const ignore = (event: globalThis.DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const listening = new AbortController();
    addEventListener('dragover', ignore, { signal: listening.signal });
    addEventListener('drop', ignore, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return {
    isOver,
    handlers: {
      onDragOver: (event) => setIsOver(event.dataTransfer.types.includes('Files')),
      onDragLeave: (event) => setIsOver(event.currentTarget.contains(event.relatedTarget as Node | null)),
      onDrop: (event) => {
        setIsOver(false);
        if (event.dataTransfer.types.includes('Files')) void fromDrop(event.dataTransfer.items).then(onDrop);
      },
    },
  };
}
