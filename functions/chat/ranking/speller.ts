/** In shorter words, an edit too often gives another real word. */
const MIN_LENGTH = { oneEdit: 4, twoEdits: 7 };

/** Whether so many deletions, insertions, swaps or substitutions can turn one string into the other. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  if (a[0] === b[0]) return isWithin(edits, a.slice(1), b.slice(1));
  return (
    isWithin(edits - 1, a.slice(1), b) ||
    isWithin(edits - 1, a, b.slice(1)) ||
    isWithin(edits - 1, a.slice(1), b.slice(1)) ||
    (a[0] === b[1] && a[1] === b[0] && isWithin(edits - 1, a.slice(2), b.slice(2)))
  );
}

/** Corrects a typo to the nearest word of a list that has the commonest first. The first letter is seldom wrong. */
export function correctSpelling(typo: string, words: string[]): string | undefined {
  const nearest = (edits: number): string | undefined =>
    words.find((word) => word[0] === typo[0] && isWithin(edits, typo, word));
  if (typo.length < MIN_LENGTH.oneEdit) return undefined;
  return nearest(1) ?? (typo.length >= MIN_LENGTH.twoEdits ? nearest(2) : undefined);
}
