import { countByLevel, type HeatCell, heatMap } from '../../../../shared/assessments/risk-level';
import { type Finding, isOpen } from '../../../../shared/assessments/findings';
import { riskLabels, type RiskLevel } from '../../../../shared/assessments/labels';
import { formatCount, pluralize } from '../../../../shared/text/format';
import type { Block, Cell, Table } from '../../../lib/typeset/blocks';
import { cell, omitEmpty, paragraph, plainTable } from '../../../lib/typeset/builders';
import { type Color, tones } from '../../../lib/typeset/theme';
import type { ReportData } from '../data';
import { RISK_TONES, tileCell } from './components';

const EMPTY_FILLS: Record<RiskLevel, Color> = {
  high: 'badWash',
  medium: 'warnWash',
  low: 'brandWash',
  unrated: 'canvas',
};

/** Likelihood down the side and impact along the top. */
export function matrixTable(risks: Pick<Finding, 'likelihood' | 'impact'>[], fill: (square: HeatCell) => Cell): Table {
  const squares = heatMap(risks);
  const axis = (text: string): Cell => ({ ...cell(paragraph('label', text)), align: 'center', middle: true });
  const top = (squares[0] ?? []).map(({ impact }) => axis(`${riskLabels[impact]} impact`));
  const rows = squares.map((row): Cell[] => [
    { ...axis(`${riskLabels[row[0]?.likelihood ?? 'unrated']} likelihood`), align: 'right' },
    ...row.map((square): Cell => ({ ...fill(square), align: 'center' })),
  ]);
  return plainTable([4, 5, 5, 5], [[cell(), ...top], ...rows], 'tiles');
}

export function square({ level, count }: HeatCell): Cell {
  const { color, fill } =
    count > 0 ? tones[RISK_TONES[level]] : ({ color: 'muted', fill: EMPTY_FILLS[level] } as const);
  const label = `${riskLabels[level]} ${pluralize(count, 'risk')}`;
  return tileCell({ figure: `${count}`, label, color, fill });
}

export function heat({ findings }: ReportData): Block[] {
  const { unrated } = countByLevel(findings);
  const closed = findings.filter((each) => !isOpen(each)).length;
  const text = omitEmpty([
    'Each square counts the risks of that likelihood and impact. The nearer to the top right, the more urgent.',
    findings.length === 0 && 'The register holds no risk.',
    closed > 0 && `The map includes ${formatCount(closed, 'risk that is', 'risks that are')} already done or accepted.`,
    unrated > 0 && `It leaves out ${formatCount(unrated, 'unrated risk')}.`,
  ]);
  return [paragraph('body', text.join(' ')), matrixTable(findings, square)];
}
