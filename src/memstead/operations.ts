// A binding's three operations.

export const OPERATION_KINDS = ['build', 'sync', 'verify'] as const

export type OperationKind = (typeof OPERATION_KINDS)[number]
