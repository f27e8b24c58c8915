/** Exits once the output is flushed. A request that timed out would otherwise keep the process alive. */
export function exitAfterFlush(code: number): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit(code)))
}
