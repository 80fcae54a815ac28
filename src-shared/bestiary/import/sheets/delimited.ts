import type { Sheet } from '../candidate'

export const sheetOf = (_text: string, _file: string): Sheet | undefined => undefined
