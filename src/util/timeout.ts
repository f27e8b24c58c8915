/** Rejects after `timeoutSeconds`. `promise` is not aborted: the entry points exit explicitly, which ends it. */
export async function runWithTimeout<T>(timeoutSeconds: number, promise: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no result in ${timeoutSeconds} seconds`)), timeoutSeconds * 1000)
  })
  try {
    return await Promise.race([promise, deadline])
  } finally {
    clearTimeout(timer)
  }
}
