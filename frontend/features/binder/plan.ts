import { type Exhibit, exhibitDates, type ReadinessQuestion } from '../../../shared/readiness/public';
import type { CoverLetter } from '../../../shared/responses/public';
import { openLink } from '../../lib/save-link';
import { api } from '../../session/api';
import type { BinderPart } from './sources';

/** For the untouched files that belong to none of the binder's folders. */
export const ORIGINALS_FOLDER = 'Originals';

export interface PlannedItem extends Pick<
  CoverLetter['items'][number],
  'number' | 'request' | 'narrative' | 'missing'
> {
  /** The parts that the item cites. Each is also in the plan's `parts`. */
  parts: BinderPart[];
}

/** All that a package is to hold. A response and the audit binder differ only in their plans. */
export interface PackagePlan {
  practiceId: string;
  practiceName: string;
  title: string;
  letter: Omit<CoverLetter, 'items' | 'exhibits' | 'exhibitCount'>;
  items: PlannedItem[];
  /** The exhibits, in the order of their numbers. */
  parts: BinderPart[];
  /** The index lists these even when they are empty. */
  folders: string[];
}

/** One of readiness's exhibits, as a part of a package. */
export function exhibitPart(practiceId: string, question: ReadinessQuestion, exhibit: Exhibit): BinderPart {
  const { id: exhibitId, title, timing, source, isWithheld } = exhibit;
  const [params, asked] = [{ clientGroup: practiceId }, { ...question, exhibitId }];
  const common = {
    folder: ORIGINALS_FOLDER,
    title,
    about: [],
    dates: exhibitDates(exhibit),
    isLater: timing === 'later',
    isRestricted: isWithheld,
  };
  if (source.kind === 'document') {
    const open: BinderPart['open'] = (signal) =>
      api('GET /api/readiness/{clientGroup}/exhibit', { params, query: asked, signal });
    return { ...common, name: `${title}.pdf`, isTypeset: true, open };
  }
  const open: BinderPart['open'] = async (signal) =>
    openLink((await api('POST /api/readiness/{clientGroup}/download', { params, body: asked, signal })).url, signal);
  return { ...common, name: source.fileName, size: source.size ?? undefined, versionId: source.versionId, open };
}

/** Returns a function that merges repeats of a stored file into its first part, so that it is one exhibit. */
export function partMerger(): (part: BinderPart, key?: string) => BinderPart {
  const seen = new Map<string, BinderPart>();
  return (part, key = part.versionId) => {
    if (key === undefined) return part;
    const first = seen.get(key) ?? part;
    first.about = [...new Set([...first.about, ...part.about])];
    if (!first.dates) Object.assign(first, { dates: part.dates, isLater: part.isLater });
    first.title ??= part.title;
    seen.set(key, first);
    return first;
  };
}
