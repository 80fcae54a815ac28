import type { Candidate } from '../candidate'

export const readD100Text = (_text: string): Candidate[] => []
