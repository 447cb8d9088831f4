import type { Table } from '../lib/store/table';
import { fileIdOf, isStored, type Row, rowKey, type SettingsRow, type VersionRow } from './rows';

/** The settings rows of one panel, by file id. */
export type Settings = ReadonlyMap<string, SettingsRow>;

export function settingsAmong(rows: Row[]): Settings {
  return new Map(rows.flatMap((row) => (row.kind === 'settings' ? [[row.fileId, row]] : [])));
}

export function isRestricted(row: VersionRow, settings: Settings): boolean {
  return settings.get(fileIdOf(row))?.isRestricted === true;
}

export function labelOf(row: VersionRow, settings: Settings): string | undefined {
  return (settings.get(fileIdOf(row))?.label ?? row.folder) || undefined;
}

export function saveSettings(
  table: Table,
  version: VersionRow,
  change: Pick<SettingsRow, 'isRestricted' | 'label'>,
): Promise<SettingsRow> {
  const { pk, practice, fileName } = version;
  const fileId = fileIdOf(version);
  const key = rowKey(pk, fileName, 'settings', fileId);
  return table.patch<SettingsRow>({ ...key, kind: 'settings', practice, fileId }, change);
}

/**
 * The ids by which the audit record of a restriction names a file: its first version and its last. A restored table
 * that has the file at all has the first, so reconcile can restrict it again.
 */
export function firstAndLastIds(versions: VersionRow[]): string[] {
  const inOrder = versions.toSorted((a, b) => a.requestedAt - b.requestedAt);
  const ends = [inOrder.find(isStored) ?? inOrder[0], inOrder.at(-1)];
  return [...new Set(ends.flatMap((row) => row?.versionId ?? []))];
}
