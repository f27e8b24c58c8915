// Lists of added, modified and deleted paths.

export interface Changes {
  added: string[]
  modified: string[]
  deleted: string[]
}

export const createEmptyChanges = (): Changes => ({ added: [], modified: [], deleted: [] })

export const getChangeKind = (before: unknown, after: unknown): keyof Changes =>
  before === undefined ? 'added' : after === undefined ? 'deleted' : 'modified'
