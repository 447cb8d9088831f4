export const logger = {
  isSilent: process.env.LOG_LEVEL === 'SILENT',

  /** Writes one line of JSON. The alarm on failures counts the lines whose `level` is ERROR. */
  error(message: string, details: object): void {
    if (this.isSilent) return;
    const line = { level: 'ERROR', message, timestamp: new Date().toISOString(), ...details };
    process.stderr.write(`${JSON.stringify(line)}\n`);
  },
};

/** Logs an error's name and stack but not its message, which may quote a file name or other content. */
export function logFailure(event: string, error: unknown, ids: Record<string, string> = {}): void {
  const asError = error instanceof Error ? error : undefined;
  const frames = asError?.stack?.split('\n').filter((line) => line.startsWith('    at '));
  logger.error(event, { ...ids, errorName: asError?.name, frames: frames?.slice(0, 6) });
}
