import alea from 'alea'
import { starterPack } from '@shared/bestiary/starter'
import { countTo } from '@shared/lists'
import type { Creature } from '@shared/rules/games'

const SYLLABLES =
  'ash bel cor dun esk fal gor hex ith jor kar lum mor nar oss pyr quel rav sol tor ul vex wyr zan'.split(' ')
const FACTIONS = 60

/** Random copies of both games' starter creatures, each with an invented name and faction. */
export function inventCreatures(count: number): Creature[] {
  const random = alea('bestiary')
  const any = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item
  const word = (): string =>
    countTo(3)
      .map(() => any(SYLLABLES))
      .join('')
      .replace(/^./, (first) => first.toUpperCase())

  const everyStarter = [...starterPack('d100', 'en').creatures, ...starterPack('wng', 'en').creatures]
  // A spreadsheet holds no vehicles.
  const starters = everyStarter.filter(({ vehicle }) => !vehicle)
  const factions = countTo(FACTIONS).map(word)
  return countTo(count).map((nth) => {
    const starter = any(starters)
    return { ...starter, id: `invented-${nth}`, name: `${word()} ${starter.name}`, faction: any(factions) }
  })
}
