import { say, type Text } from '../../../../locales/message'
import { hasQuality } from '../../creature'
import type { Strike } from '../strike'

/** Puts the victim's name before a line's label, unless the card's title names the only one who can be hit. */
export function withVictim({ target, weapon, others, redirected }: Strike, what: Text): Text {
  const isInDoubt = redirected === true || others.length > 0 || hasQuality(weapon, 'blast')
  return isInDoubt ? say('status.gains', { who: target.name, what }) : what
}
