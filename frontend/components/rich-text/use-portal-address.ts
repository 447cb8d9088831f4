import { useSearchParams } from 'react-router-dom';

/** The firm's addresses name their practice with `client`, and a member's with `practice`. */
const PRACTICE_PARAMS = ['client', 'practice'];

/** Returns a function that copies the current address's practice into another portal address. */
export function usePortalAddress(): (address: string) => string {
  const [search] = useSearchParams();
  return (address) => {
    const url = new URL(address, location.origin);
    for (const name of PRACTICE_PARAMS) {
      const practiceId = search.get(name);
      if (practiceId) url.searchParams.set(name, practiceId);
    }
    return url.pathname + url.search + url.hash;
  };
}
