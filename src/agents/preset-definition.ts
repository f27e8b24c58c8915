// Declares what differs between the CLIs of Claude Code and Codex.
import type { AgentResult } from './agent.js'
import type { AgentDirectories } from './directories.js'

/** Reads the JSON events of one run of a CLI. */
export interface EventReader {
  /** Consumes one event, and returns the progress lines to log. */
  read(event: unknown): string[]
  /** Set when the run cannot succeed any more, as with a dead MCP server. The CLI is then stopped, to save money. */
  fatalError?: string
  /** `stderr` is the end of that stream. Returns undefined if no event reported a result. */
  getResult(stderr?: string): AgentResult | undefined
}

/** All that differs between the CLIs. */
export interface Preset {
  title: string
  /** On npm, with the version that we test. */
  package: string
  version: string
  model: string
  env: Record<string, string>
  login: {
    /** The variable that holds an API key. */
    key: string
    command: string
    /** Variables, and paths from the home directory, of which any one may give the CLI a login or another provider. */
    variables: RegExp
    paths: string[]
  }
  /** Calls of the CLI that cost nothing and must succeed. One with no `errorMessage` checks the login. */
  listChecks(directories: AgentDirectories): { args: string[]; errorMessage?: string }[]
  listArguments(options: AgentDirectories & { model: string; maxUsd: number }): string[]
  createReader(): EventReader
}
