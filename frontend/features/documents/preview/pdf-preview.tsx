import {
  getDocument,
  GlobalWorkerOptions,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerAddress from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { type ReactElement, useEffect, useRef, useState } from 'react';

GlobalWorkerOptions.workerSrc = workerAddress;

interface PageProps {
  pdf: PDFDocumentProxy;
  number: number;
  defaultRatio: number;
}

type TextContent = Awaited<ReturnType<PDFPageProxy['getTextContent']>>;

/** `getTextContent` loops over a stream with `for await`, which WebKit cannot do. */
async function readText(page: PDFPageProxy): Promise<string> {
  const items: TextContent['items'] = [];
  await page
    .streamTextContent()
    .pipeTo(new WritableStream<TextContent>({ write: (part) => void items.push(...part.items) }));
  return items.map((item) => ('str' in item ? item.str : '')).join(' ');
}

/** Drawn only while it is in view, so that a long scan does not fill the memory. */
function PdfPage({ pdf, number, defaultRatio }: PageProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState(false);
  const [{ ratio, text }, setContent] = useState({ ratio: defaultRatio, text: '' });
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const container = frame.current;
    if (!inView || !container) return undefined;
    const canvas = Object.assign(document.createElement('canvas'), { className: 'size-full' });
    container.append(canvas);
    const draw = async (): Promise<void> => {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({
        scale: (container.clientWidth * Math.max(devicePixelRatio, 1.5)) / page.getViewport({ scale: 1 }).width,
      });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      await page.render({ canvas, viewport }).promise;
      setContent({ ratio: viewport.width / viewport.height, text: await readText(page) });
    };
    draw().catch(() => setFailed(canvas.isConnected));
    return () => canvas.remove();
  }, [pdf, number, inView]);

  return (
    <figure className="relative mx-auto max-w-3xl">
      <div ref={frame} className="bg-white shadow-card" style={{ aspectRatio: ratio }} />
      <p className="sr-only">{text}</p>
      <figcaption className="py-2 text-center text-xs text-muted">
        Page {number} of {pdf.numPages}
        {failed && ' could not be drawn. Download the file to read it.'}
      </figcaption>
    </figure>
  );
}

/** Pages are drawn on canvases: no script, form or link inside the PDF ever runs. */
export async function previewPdf(blob: Blob, closed: AbortSignal): Promise<ReactElement> {
  const task = getDocument({
    data: await blob.arrayBuffer(),
    // The Content-Security-Policy allows neither; PDF.js has plain JavaScript for both.
    isEvalSupported: false,
    useWasm: false,
    cMapUrl: '/assets/pdf/cmaps/',
    standardFontDataUrl: '/assets/pdf/standard_fonts/',
    wasmUrl: '/assets/pdf/wasm/',
  });
  closed.addEventListener('abort', () => void task.destroy());
  const pdf = await task.promise;
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  return (
    <div className="space-y-2 p-3 sm:p-6">
      {Array.from({ length: pdf.numPages }, (_, index) => (
        <PdfPage key={index} pdf={pdf} number={index + 1} defaultRatio={width / height} />
      ))}
    </div>
  );
}
