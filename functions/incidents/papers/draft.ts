import content from '../../../content/breach-letters.json' with { type: 'json' };
import type { Breach } from '../../../shared/incidents/breach/schemas';
import type { Wording } from '../../../shared/incidents/papers/schemas';
import { type Gap, GAPS, type Language } from '../../../shared/incidents/papers/words';
import type { Incident } from '../../../shared/incidents/register';
import type { Profile } from '../../../shared/practices/public';
import type { System, Vendor } from '../../../shared/scope/public';
import { isBlank } from '../../../shared/text/typed-text';
import { handoutWords, type Span } from '../../lib/typeset/blocks';

export interface Sources {
  /** Empty if the practice has none. */
  practiceName: string;
  profile: Profile;
  incident: Incident;
  breach: Breach;
  wording: Wording;
  systems: System[];
  vendors: Vendor[];
}

type Translated = 'happened' | 'response' | 'offer' | 'otherData';

/** One paper while it is composed. A gap is noted as it is printed, so the screen's list of them cannot differ. */
export class Draft {
  readonly gaps = new Set<Gap>();
  readonly words: typeof content.en;

  constructor(
    readonly sources: Sources,
    readonly language: Language,
    readonly datedOn: string,
  ) {
    this.words = content[language];
  }

  gap(name: Gap): Span {
    this.gaps.add(name);
    return { text: `[Missing: ${GAPS[name].label}]`, bold: true, color: 'ink', highlight: 'sun' };
  }

  /** The text, or a marked gap if it is empty. */
  need(text: string, name: Gap): Span {
    return isBlank(text) ? this.gap(name) : { text };
  }

  /** What the practice wrote, in this paper's language. Nothing is translated for it. */
  written(name: Translated): Span {
    const field = this.language === 'es' ? (`${name}Es` as const) : name;
    return this.need(this.sources.wording[field], field);
  }

  practice(): Span {
    return this.need(this.sources.practiceName, 'name');
  }

  /** "March 3, 2026". */
  day(day: string): string {
    return new Date(day).toLocaleDateString(handoutWords[this.language].locale, { dateStyle: 'long', timeZone: 'UTC' });
  }
}

/** A sentence with a value in place of each `{name}`. */
export function fill(sentence: string, values: Record<string, string | Span>): (string | Span)[] {
  return sentence.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? part) : part));
}

export function postalAddress({ mailingAddress, address }: Profile): string {
  return (isBlank(mailingAddress) ? address : mailingAddress).replace(/,?\s*\n\s*/g, ', ');
}
