// The debug log of git and engine commands. It is global because every layer runs git, and most have no logger.

import type { Logger } from './logger.js'
import { maskSecrets } from './secrets/registry.js'
import { quoteShellArgument } from './text.js'

/** The user name is masked too, because a token may stand in its position. */
const URL_USER_INFO = /(?<=:\/\/)[^/\s]+(?=@)/g

let logger: Logger | undefined

export function enableCommandLog(commandLogger: Logger): void {
  logger = commandLogger
}

/** Masks each argument before it is quoted, because quoting can change a secret's spelling. */
function formatArgument(argument: string): string {
  const maskedArgument = maskSecrets(argument).replace(URL_USER_INFO, '***')
  return /^[\w./:=@^-]+$/.test(maskedArgument) ? maskedArgument : quoteShellArgument(maskedArgument)
}

export function logCommand(program: string, args: readonly string[], directory: string): void {
  logger?.debug(`${[program, ...args].map(formatArgument).join(' ')} (in ${directory})`)
}
