import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { basisOf } from '../../../../shared/assessments/basis';
import type { Finding } from '../../../../shared/assessments/findings';
import { type GapNote, gapReader } from '../../../../shared/assessments/inventory-gaps';
import type { Scope } from '../../../../shared/scope/public';
import { apiQuery } from '../../../session/api';
import { useToday } from '../../../session/use-today';
import type { AssessmentView } from '../view';

export type GapOf = (finding: Finding) => GapNote[];

/** What today's inventory says of each finding. Before signing, `assessed` is today's inventory. */
export function useGaps(
  { assessment: { clientGroup, signed }, contents }: AssessmentView,
  assessed: Scope | undefined,
): { gapOf: GapOf; inventory: UseQueryResult<Scope> } {
  const inventory = useQuery({
    ...apiQuery(['scope', clientGroup, 'today'], 'GET /api/scope/{clientGroup}', { params: { clientGroup } }),
    enabled: signed !== undefined && basisOf(contents) !== undefined,
  });
  const [today, day] = [signed ? inventory.data : assessed, useToday(clientGroup)];
  const gapOf = useMemo(() => (assessed && today ? gapReader(assessed, today, day) : () => []), [assessed, today, day]);
  return { gapOf, inventory };
}
