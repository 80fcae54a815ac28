import { compile } from '../../abilities/compile'
import { blankCreature, blankWeapon } from '../creature'
import { VOCABULARY } from '../abilities/vocabulary'

export const HAG = {
  ...blankCreature('hag', 'BOG HAG'),
  keywords: ['MARSH FOLK', 'WITCH', 'БОЛОТНИК'],
  skills: { stealth: 4 },
  wounds: 12,
  weapons: [blankWeapon('hook', 'Rusty Hook')],
}

/** A line may open with a kind, as in `ruin> Spend 1 Ruin to…`. The cost is stored as an import would. */
export function read(line, fields = {}, creature = HAG) {
  const [, kind, text] = /^(?:(\w+)> )?(.*)$/s.exec(line)
  const cost = kind !== 'determination' && /(?:spend|потрат\S*) (\d) (?:ruin|погибел)/i.exec(text)
  const ability = {
    name: 'Knack',
    kind,
    text,
    ruin: cost ? Number(cost[1]) : kind === 'ruin' ? 1 : null,
    ...fields,
  }
  return compile(VOCABULARY.read({ ...creature, abilities: [ability] }), VOCABULARY).abilities[0]
}
