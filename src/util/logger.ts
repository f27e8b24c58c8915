import { randomUUID } from 'node:crypto'
import type { Writable } from 'node:stream'
import { maskSecrets } from './secrets/registry.js'
import { escapeLogLine } from './text.js'

const escapeCommandData = (line: string): string => line.replaceAll('%', '%25')

/** Writes progress messages. The style `groups` is for a GitHub runner, and `quiet` writes only debug messages. */
export class Logger {
  private inGroup = false

  constructor(
    readonly stream: Writable,
    private readonly style: 'groups' | 'lines' | 'quiet',
  ) {}

  startGroup(title: string): void {
    this.endGroup()
    this.inGroup = this.style === 'groups'
    if (this.inGroup) this.stream.write(`::group::${escapeCommandData(escapeLogLine(title))}\n`)
    else this.info(title)
  }

  endGroup(): void {
    if (this.inGroup) this.stream.write('::endgroup::\n')
    this.inGroup = false
  }

  info(line: string): void {
    if (this.style !== 'quiet') this.stream.write(`${escapeLogLine(maskSecrets(line))}\n`)
  }

  /** Written in the `quiet` style too, since the user has asked for it. */
  debug(line: string): void {
    const text = escapeLogLine(maskSecrets(line))
    this.stream.write(this.style === 'groups' ? `::debug::${escapeCommandData(text)}\n` : `debug: ${text}\n`)
  }

  /** A runner executes workflow commands in the log, so they are disabled while `callback` writes to it. */
  async withoutCommands<T>(callback: () => Promise<T>): Promise<T> {
    if (this.style !== 'groups') return callback()
    const resumeToken = randomUUID()
    this.stream.write(`::stop-commands::${resumeToken}\n`)
    return callback().finally(() => this.stream.write(`\n::${resumeToken}::\n`))
  }
}
