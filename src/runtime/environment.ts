// Builds the environment of an agent or the engine.

import { buildGitEnvironment, listInheritedVariables } from '../git/environment.js'
import type { StepContext } from './step-context.js'

/** The runner's tokens, and the files through which a step commands the runner. */
const RUNNER_VARIABLES = /^(ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i

/** The environment of an agent or the engine, which works in these git repositories. */
export function buildChildEnvironment(
  { host, root, options: { token } }: StepContext,
  repositories: readonly string[],
): Record<string, string> {
  const isOmitted = (name: string) => RUNNER_VARIABLES.test(name) || host.stepVariables.includes(name.toUpperCase())
  const inheritedVariables = listInheritedVariables().filter(
    ([name, value]) => !isOmitted(name) && !(token && value === token),
  )
  return { ...Object.fromEntries(inheritedVariables), ...buildGitEnvironment(repositories), MEMSTEAD_WORKSPACE: root }
}
