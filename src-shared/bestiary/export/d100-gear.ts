import { say } from '../../locales/message'
import type { Creature, Weapon } from '../../rules/d100/creature'
import { roundName } from '../../rules/d100/gear/carried'
import { USUAL_CLIPS } from '../../rules/d100/gear/clips'
import { changesNumbers, piecesOf } from '../../rules/d100/gear/fit'
import { holds, partsChangedBy, suitNames } from '../../rules/d100/gear/suit'
import type { Translator } from './row'

// Gear in the words that `import/fields/d100/gear` reads back. A cell's numbers are the stored ones, so each piece
// says whether they hold it.

export function gearParts(weapon: Weapon, inLanguage: Translator): string[] {
  const { ammunitionTypes = [], inProfile = [] } = weapon
  const pieces = piecesOf(weapon, ammunitionTypes.slice(0, 1)).map((piece) => {
    const marked = say('csv.included', { piece: piece.name, included: String(inProfile.includes(piece.id)) })
    return inLanguage(changesNumbers(piece, weapon) ? marked : piece.name)
  })
  const spares = ammunitionTypes.map(({ kind, clips = USUAL_CLIPS }) =>
    inLanguage(say('csv.clips', { n: clips, round: roundName(kind) })),
  )
  return [...pieces, ...spares]
}

export function suitParts(creature: Creature, inLanguage: Translator): string[] {
  const { suit = {} } = creature
  const added = partsChangedBy(suit).filter((part) => !holds(suit, part))
  const mark = added.length > 0 ? ` (adds ${added.join(' ')})` : ''
  return suitNames(creature).map((name, index) => inLanguage(name) + (index === 0 ? mark : ''))
}
