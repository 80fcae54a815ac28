import type { Candidate } from '../candidate'

export const readWngText = (_text: string): Candidate[] => []
