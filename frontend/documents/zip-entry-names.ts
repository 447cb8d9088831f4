import { withoutOverrides } from '../../shared/direction';

/** Characters, a last dot or space, and the place before a device's name. A slash parts folders. */
const REFUSED_BY_WINDOWS = /[<>:"|?*]|[. ](?=\/|$)|(?<=^|\/)(?=(con|prn|aux|nul|com\d|lpt\d)([./]|$))/gi;

/** Windows and macOS would unpack `SCAN.PDF` over `scan.pdf`, so the later one gets a number. */
export function zipEntryNames(realNames: string[]): string[] {
  // As a browser does with a single download. Leaving them out could make a name `..`.
  const fileNames = realNames.map((name) => withoutOverrides(name, '_').replaceAll(REFUSED_BY_WINDOWS, '_'));
  const reserved = new Set(fileNames.map((name) => name.toLowerCase()));
  const used = new Set<string>();
  return fileNames.map((original) => {
    let name = original;
    for (
      let copy = 2;
      used.has(name.toLowerCase()) || (name !== original && reserved.has(name.toLowerCase()));
      copy++
    ) {
      name = original.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    }
    used.add(name.toLowerCase());
    return name;
  });
}
