// The workflow that `init` writes: the loop on a schedule, and a check that only advises on pull requests.
import type { StepOptions } from '../../runtime/options.js'

export const WORKFLOW_FILE = '.github/workflows/memstead.yml'
export const WORKFLOW_HEADER = '# Written by "memstead-loop init".'
export const DEFAULT_ACTION = 'OWNER/memstead-loop@v1'

/** `workspace` is relative to the repository root. */
export function renderWorkflow(action: string, workspace: string, options: StepOptions): string {
  const { agent, publish, engineVersion, engineMirror } = options
  const isCodex = agent?.startsWith('codex')
  // JSON's strings are YAML's too. GitHub would run an expression inside one, so its opening is spelt as an expression.
  const quoteYamlString = (text: string) => JSON.stringify(text.replaceAll('${{', () => `\${{ '\${{' }}`))
  const inputs = Object.entries({ workspace, 'memstead-version': engineVersion, 'memstead-mirror': engineMirror })
    .flatMap(([name, value]) => (value ? `\n          ${name}: ${quoteYamlString(value)}` : []))
    .join('')
  const sandboxStep = isCodex
    ? "\n      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 # for Codex's sandbox"
    : ''
  const secretName = isCodex ? 'CODEX_API_KEY' : 'ANTHROPIC_API_KEY'
  return `${WORKFLOW_HEADER} It is yours to edit.
name: Memstead
on:
  schedule:
    - cron: "17 * * * *"
  workflow_dispatch:
  pull_request:
permissions: {}
jobs:
  loop:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    concurrency: memstead-loop
    permissions: { contents: write, pull-requests: write }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false${sandboxStep}
      - uses: ${action}
        with:
          agent: ${agent}
          publish: ${publish}
          github-token: \${{ github.token }}${inputs}
        env:
          ${secretName}: \${{ secrets.${secretName} }}
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${action}
        with:
          fail-on: never # the loop repairs entities after the merge
          github-token: \${{ github.token }}${inputs}
`
}
