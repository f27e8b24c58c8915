// Declares the errors and diagnostics that users read, and distinguishes them from bugs in memstead-loop.

/** An error that the user can fix. `cause` names the file or input and what is wrong, and `fix` says what to do. */
export class UserError extends Error {
  constructor(
    override readonly cause: string,
    fix?: string,
  ) {
    super(fix ? `${cause} ${fix}` : cause)
  }
}

/** A failure of git, the engine or the machine, such as a timeout. It says nothing about the input. */
export class OutageError extends UserError {}

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Returns a `UserError` instead of throwing it, so that one bad binding or mem does not stop the others. */
export function catchUserError<T>(callback: () => T): T | UserError {
  try {
    return callback()
  } catch (error) {
    return toUserError(error)
  }
}

const isSystemError = (error: unknown): error is Error => error instanceof Error && 'syscall' in error

/** Matches Node's and the engine's messages for a full or failing disk, and exhausted memory or file descriptors. */
export const isResourceFailure = (message: string): boolean =>
  /\b(ENOSPC|EDQUOT|EIO|ENOMEM|EMFILE)\b|\(os error (5|12|24|28|69|112|122)\)/.test(message)

export function toUserError(error: unknown): UserError {
  if (error instanceof UserError) return error
  if (isSystemError(error) && isResourceFailure(error.message)) {
    return new OutageError(`${error.message}.`, "Check the machine's free disk space and memory.")
  }
  if (isSystemError(error)) return new UserError(`${error.message}.`, 'Check that the path exists and is readable.')
  throw error
}

export function throwIfError<T>(value: T | UserError): T {
  if (value instanceof UserError) throw value
  return value
}

export interface Diagnostic {
  level: 'error' | 'warning' | 'notice'
  message: string
  /** A shell command that fixes the cause. */
  command?: string
}

export const createDiagnostic = (level: Diagnostic['level'], message: string, command?: string): Diagnostic => ({
  level,
  message,
  command,
})

/** The user-facing message for `error`. For a bug, it includes the stack. */
export const formatError = (error: unknown): string =>
  error instanceof UserError || isSystemError(error)
    ? error.message
    : `An error in memstead-loop itself; please report it. ${error instanceof Error ? error.stack : error}`
