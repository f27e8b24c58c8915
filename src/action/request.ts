// Reads the action's inputs and the event that started the job.

import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { getInput } from '@actions/core'
import type { CommandRequest } from '../commands/execute.js'
import type { BaseSpec } from '../git/branch-diff.js'
import { INPUTS, parseOptions } from '../runtime/options.js'
import type { WorkspaceLocation } from '../runtime/step-context.js'
import { UserError } from '../util/errors.js'
import { findClosestMatch } from '../util/text.js'

interface WorkflowEvent {
  pull_request?: { base?: { sha?: string }; head?: { sha?: string }; state?: string }
  merge_group?: { base_sha?: string }
  before?: string
  forced?: boolean
  repository?: { default_branch?: string }
}

/** The runner only warns of an unknown input. A misspelt spending cap would then be ignored, so we fail the step. */
function assertNoMisspeltInputs(): void {
  for (const variable of Object.keys(process.env).filter((name) => name.startsWith('INPUT_'))) {
    const inputName = variable.slice('INPUT_'.length).toLowerCase()
    const suggestion = findClosestMatch(inputName, INPUTS)
    if (suggestion && suggestion !== inputName)
      throw new UserError(`There is no input "${inputName}". Did you mean "${suggestion}"?`)
  }
}

function readEventBase(): BaseSpec {
  const {
    GITHUB_EVENT_PATH: eventPath = '',
    GITHUB_EVENT_NAME: eventName,
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
  } = process.env
  const event: WorkflowEvent = existsSync(eventPath) ? JSON.parse(readFileSync(eventPath, 'utf8')) : {}
  if (event.merge_group) return { ref: event.merge_group.base_sha, isAncestor: true }
  if (event.pull_request) {
    const { base, head, state } = event.pull_request
    const mergeCommit = eventName === 'pull_request' ? sha : undefined
    return { ref: base?.sha, head: head?.sha, merge: mergeCommit, isClosed: state === 'closed' }
  }
  // A push is compared with the commit before it. On a branch's first push that id is all zeros, and after a force push
  // the remote may no longer have it. In both cases we compare with the default branch instead.
  const previousCommit = /[^0]/.test(event.before ?? '') ? event.before : undefined
  const defaultBranch = event.repository?.default_branch
  return defaultBranch && ref !== `refs/heads/${defaultBranch}` && (!previousCommit || event.forced)
    ? { branch: defaultBranch }
    : { ref: previousCommit }
}

export function readRequest(postStepLocation?: WorkspaceLocation): CommandRequest {
  assertNoMisspeltInputs()
  const options = parseOptions(getInput, (name) => `The input ${name}`)
  options.workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.', options.workspace)
  const isReviewEvent = /^(pull_request|merge_group)/.test(process.env.GITHUB_EVENT_NAME ?? '')
  const isCheck = !postStepLocation && (options.mode === 'check' || (options.mode === 'auto' && isReviewEvent))
  return { options, postStepWorkspace: postStepLocation, base: isCheck ? readEventBase() : undefined }
}
