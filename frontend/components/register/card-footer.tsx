import { CalendarClock, Download, Trash2, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RegisterRecord } from '../../../shared/api/registers/definition';
import { officeDay } from '../../../shared/site/calendar';
import { formatCount, formatNumber } from '../../../shared/text/format';
import { Button } from '../button';
import { ErrorNotice } from '../states';
import { splitAsides } from './asides';
import { PastListDialog } from './past-list-dialog';
import type { ShownList } from './register-view';
import { TrashDialog } from './trash-dialog';
import { useDownload } from './use-download';

function countText(list: ShownList, records: RegisterRecord[]): string {
  const { noun, concerns } = list.register;
  const day = officeDay();
  const flagged = records.filter((record) => concerns?.(record, day).length).length;
  const attention = `, ${formatCount(flagged, 'needs', 'need')} attention`;
  const { inUse, asides } = splitAsides(list, records);
  const counts = new Map(asides.map((aside) => [aside.countedAs, aside.records.length]));
  const [earlier, last] = [list.earlier?.count ?? 0, list.asides?.at(-1)];
  if (last && earlier > 0) counts.set(last.countedAs, (counts.get(last.countedAs) ?? 0) + earlier);
  const others = [...counts].map(([countedAs, count]) => `${formatNumber(count)} ${countedAs}`);
  const listed = new Intl.ListFormat('en-US').format([
    formatCount(inUse.length + (last ? 0 : earlier), noun),
    ...others,
  ]);
  return listed + (flagged > 0 ? attention : '');
}

interface CardFooterProps {
  list: ShownList;
  records: RegisterRecord[];
  isReadOnly: boolean;
  onImport: () => void;
}

export function CardFooter({ list, records, isReadOnly, onImport }: CardFooterProps): ReactElement {
  const [open, setOpen] = useState<'past' | 'trash'>();
  const download = useDownload(list, 'list');
  const isEmpty = records.length === 0 && !list.earlier?.count;
  const close = (): void => setOpen(undefined);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-4 border-t border-line px-4 py-2 sm:px-6">
        <ErrorNotice title="The download failed." error={download.error} className="my-2 w-full" />
        <p className="py-1 text-sm text-muted">
          {isEmpty ? !isReadOnly && 'Have a list already? Import it.' : countText(list, records)}
        </p>
        <div className="-mx-2.5 flex flex-wrap max-sm:[&_svg]:hidden">
          {!isReadOnly && (
            <Button variant="quiet" icon={Upload} onClick={onImport}>
              Import
            </Button>
          )}
          {!(isReadOnly && isEmpty) &&
            (['xlsx', 'csv'] as const).map((format) => (
              <Button
                key={format}
                variant="quiet"
                icon={Download}
                disabled={download.isPending}
                onClick={() => download.mutate(format)}
              >
                {`${isEmpty ? 'Template' : 'Export'} ${format.toUpperCase()}`}
              </Button>
            ))}
          <Button variant="quiet" icon={CalendarClock} onClick={() => setOpen('past')}>
            Look back
          </Button>
          <Button variant="quiet" icon={Trash2} onClick={() => setOpen('trash')}>
            Trash
          </Button>
        </div>
      </div>
      {open === 'past' && <PastListDialog list={list} onClose={close} />}
      {open === 'trash' && <TrashDialog list={list} isReadOnly={isReadOnly} onClose={close} />}
    </>
  );
}
