export function staffAddress(practiceId: string, tab?: string): string {
  return `/staff?${new URLSearchParams({ practice: practiceId, ...(tab && { tab }) })}`;
}

export function personAddress(practiceId: string, personId: string): string {
  return `/staff/${encodeURIComponent(personId)}?${new URLSearchParams({ practice: practiceId })}`;
}
