import { isKeyOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { QUALITIES } from './qualities'
import { lookUp } from '../conditions/active'
import type { Feature } from '../creature'

export function isKnownQuality({ id }: Feature): boolean {
  return isKeyOf(QUALITIES, id)
}

/** The app's own name for what it knows, in either language; otherwise the name that it came with. */
export function featureName({ id, name, rating }: Feature): Text {
  const what = isKeyOf(QUALITIES, id) ? say(`quality.${id}`) : (lookUp(id)?.name ?? name ?? id ?? '')
  return rating === undefined ? what : say('status.rated', { what, rating })
}
