// Pair fixtures for the pure scheduling code, which need no workspace.

export const POLICY = { filter: 'any', bindings: [], force: false }

export function createPair(binding, operation, { content = 'c', bookkeeping = '', ...status } = {}) {
  const mem = {
    name: binding.split('/')[0],
    token: '',
    content,
    bookkeeping,
    verifyPairs: [`${binding}#verify`],
    showsWorkOf: [],
  }
  return {
    key: `${binding}#${operation}`,
    binding,
    operation,
    trigger: 'loop',
    status: {
      mem,
      declaration: 'd',
      sources: 's',
      baseline: 'moved',
      findings: { count: 0, digest: '' },
      oneShot: false,
      markedDone: false,
      syncLoops: true,
      verifyLoops: true,
      unserved: 0,
      batchSize: 1,
      listable: true,
      paid: operation !== 'verify',
      ...status,
    },
  }
}
