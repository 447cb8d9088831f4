import type { Attachment } from '../../../shared/api/attachments';
import type { Exhibit, ReadinessItem } from '../../../shared/readiness/public';
import type { LetterItem, ResponseDetail } from '../../../shared/responses/schemas';
import { responseTitle } from '../../../shared/responses/words';
import { dayIn, formatCalendarDay } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import { isBlank } from '../../../shared/text/typed-text';
import {
  type BinderPart,
  exhibitPart,
  ORIGINALS_FOLDER,
  type PackagePlan,
  partMerger,
  storedPart,
} from '../binder/public';
import { fileLink, questionOf } from './queries';

type Choices = Pick<LetterItem, 'matches' | 'exhibitIds'>;

export function matchedItems({ matches }: Pick<Choices, 'matches'>, readiness: ReadinessItem[]): ReadinessItem[] {
  return readiness.filter(({ id }) => matches.includes(id));
}

export function exhibitsOf(items: ReadinessItem[]): Exhibit[] {
  return [...new Map(items.flatMap(({ exhibits }) => exhibits).map((each) => [each.id, each])).values()];
}

/** The exhibits that are ticked by default when a letter's item is matched to these readiness items. */
export function suggestedIds(items: ReadinessItem[]): string[] {
  return exhibitsOf(items).flatMap(({ id, isWithheld }) => (isWithheld ? [] : id));
}

export function chosenExhibits(item: Choices, readiness: ReadinessItem[]): Exhibit[] {
  const offered = exhibitsOf([...matchedItems(item, readiness), ...readiness]);
  return offered.filter(({ id }) => item.exhibitIds.includes(id));
}

export function missingOf(item: LetterItem, readiness: ReadinessItem[]): string[] {
  const chosen = chosenExhibits(item, readiness).length;
  const lost = item.exhibitIds.length - chosen;
  return [
    ...(chosen + item.files.length === 0 && isBlank(item.narrative) ? ['No answer is given, and no exhibit.'] : []),
    ...(chosen + item.files.length === 0 && !isBlank(item.narrative) && item.matches.length > 0
      ? ['No exhibit is enclosed.']
      : []),
    ...new Set(matchedItems(item, readiness).flatMap(({ gaps }) => gaps)),
    ...(lost > 0 ? [`${formatCount(lost, 'chosen exhibit')} could not be found among the records.`] : []),
  ];
}

/** Whether the response holds something that this user may not open. */
export function isWithheld({ items }: ResponseDetail, readiness: ReadinessItem[]): boolean {
  return items.some(
    (item) =>
      item.files.some((file) => file.isRestricted) || chosenExhibits(item, readiness).some((each) => each.isWithheld),
  );
}

function filePart(response: ResponseDetail, file: Attachment): BinderPart {
  const uploadedOn = dayIn(response.timeZone, new Date(file.lastModified));
  return {
    ...storedPart(ORIGINALS_FOLDER, file, '', (signal) => fileLink(response, file.versionId, signal)),
    about: [],
    dates: `Entered ${formatCalendarDay(uploadedOn)}`,
    isLater: uploadedOn > response.asOf,
  };
}

/** A package of what was chosen, and nothing else. Exhibits are numbered in the order of the items. */
export function planResponse(response: ResponseDetail, readiness: ReadinessItem[], practiceName: string): PackagePlan {
  const { clientGroup, reference, letterOn, incidentId, asOf, recipient, opening, signer, signerTitle } = response;
  const merge = partMerger();
  const items = response.items.map((item) => {
    const exhibits = chosenExhibits(item, readiness).map((exhibit) => {
      const part = exhibitPart(clientGroup, questionOf(response), exhibit);
      return merge(part, part.versionId ?? exhibit.id);
    });
    const files = item.files.map((file) => merge(filePart(response, file)));
    const request = isBlank(item.request)
      ? matchedItems(item, readiness)
          .map(({ title }) => title)
          .join('; ')
      : item.request;
    return { ...item, request, parts: [...new Set([...exhibits, ...files])], missing: missingOf(item, readiness) };
  });
  return {
    practiceId: clientGroup,
    practiceName,
    title: responseTitle(response),
    letter: { kind: 'response', reference, letterOn, incidentId, asOf, recipient, opening, signer, signerTitle },
    items,
    parts: [...new Set(items.flatMap(({ parts }) => parts))],
    folders: [],
  };
}
