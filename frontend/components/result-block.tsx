import { Copy, Download } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { saveBlob } from '../lib/save-file';
import { Button } from './button';
import { Notice } from './notice';
import { showToast } from './toast';

interface ResultBlockProps {
  title: string;
  text: string;
  note: ReactNode;
  /** Gives the box more height, for a text whose end can correct its start. */
  isTall?: boolean;
  /** Replaces the plain rendering of the text. */
  children?: ReactNode;
}

/** A piece of generated text, to read, copy or save. */
export function ResultBlock({ title, text, note, isTall, children }: ResultBlockProps): ReactElement {
  const [copyFailed, setCopyFailed] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      showToast(`${title} copied.`);
    } catch {
      setCopyFailed(true);
    }
  }
  return (
    <div className="space-y-1.5">
      <div className="flex items-center">
        <h3 className="mr-auto font-semibold">{title}</h3>
        <Button variant="quiet" icon={Copy} aria-label={`Copy the ${title.toLowerCase()}`} onClick={() => void copy()}>
          Copy
        </Button>
        <Button
          variant="quiet"
          icon={Download}
          aria-label={`Save the ${title.toLowerCase()}`}
          onClick={() => saveBlob(`${title}.txt`, new Blob([text]))}
        >
          Save
        </Button>
      </div>
      <section
        aria-label={title}
        tabIndex={0}
        className={`relative overflow-y-auto rounded-lg border border-line bg-canvas p-3 text-sm leading-relaxed wrap-anywhere whitespace-pre-wrap ${isTall ? 'max-h-[36rem]' : 'max-h-[200px]'}`}
      >
        {children ?? text}
      </section>
      <p className="text-xs text-muted">{note}</p>
      {copyFailed && <Notice tone="bad" title="The browser did not allow copying. Select the text, or save it." />}
    </div>
  );
}
