import type { Text } from '@shared/locales/message'
import { describe } from '@shared/rules/wng/catalogue'

/** The tables call the `burning` condition `onFire`. */
export const conditionId = (name: string): string => (name === 'onFire' ? 'burning' : name)

export function conditionName(id: string, value?: number): Text {
  return describe({ id: conditionId(id), value, until: { ends: 'cure' } })
}
