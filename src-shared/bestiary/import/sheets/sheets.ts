import type { Candidate, Sheet } from '../candidate'

export const readSheets = (_sheets: Sheet[], _file: string): Candidate[] | undefined => undefined
