import type { Text } from '@shared/locales/message'
import { describe } from '@shared/rules/wng/catalogue'

/** The tables have their own word for one condition. */
export const conditionId = (name: string): string => (name === 'onFire' ? 'burning' : name)

export function conditionName(id: string, value?: number): Text {
  return describe({ id: conditionId(id), value, until: { ends: 'cure' } })
}
