import { Check, CircleDashed, Contrast, type LucideIcon } from 'lucide-react';
import type { Answer } from '../../../shared/home/routes';
import type { Tone } from '../../components/notice';

interface StatusLook {
  label: string;
  tone?: Tone;
  Icon: LucideIcon;
  /** The classes of the status's icon, on white. */
  disc: string;
  /** The class of the status's arc of the ring, on the dark banner. */
  onDark: string;
}

export const STATUSES: Record<Answer['status'], StatusLook> = {
  'on-record': { label: 'On record', tone: 'good', Icon: Check, disc: 'bg-good text-white', onDark: 'text-brand-soft' },
  partly: { label: 'Partly on record', tone: 'warn', Icon: Contrast, disc: 'bg-sun/40 text-warn', onDark: 'text-sun' },
  'not-on-record': {
    label: 'Not on record',
    Icon: CircleDashed,
    disc: 'bg-canvas text-muted',
    onDark: 'text-white/20',
  },
};
