import { say, signed, type Text } from '@shared/locales/message'
import { modesFor } from '@shared/rules/d100/attack/setup'
import { hasQuality, type Weapon } from '@shared/rules/d100/creature'
import { familyOf } from '@shared/rules/d100/family'
import type { Fighter } from '@shared/rules/d100/game'
import { readingsOf, type PrintedRule } from '../../printed'

// The printed rules that take their figures from the campaign's rules family.

export function testRule(anyone: Fighter, fighters: Fighter[]): PrintedRule {
  const { bareDegrees, extremes, unnaturalDegrees } = familyOf(anyone)
  const readings = readingsOf(anyone.situation.options)
  const counted = (readings.family === 'second' && readings.degrees) || ''
  const isAnyUnnatural = fighters.some(({ creature }) => Object.keys(creature.unnatural).length > 0)
  const lines = [
    say('sheet.test', { bareDegrees, extremes: String(extremes), counted }),
    ...(unnaturalDegrees > 0 && isAnyUnnatural ? [say('paper.unnatural', readings)] : []),
  ]
  return { title: say('rule.d100.test'), lines }
}

/** The attack modes that these combatants can use, with the values of the campaign's rules family. */
export function modeRule(anyone: Fighter, fighters: Fighter[]): PrintedRule {
  const ids = fighters.flatMap((each) => each.creature.weapons.flatMap((weapon) => modesFor(each, weapon)))
  const lines = [...new Set(ids)].map((id) => {
    const { halves, toHit, attacks = 1, degreesPerHit = 0 } = familyOf(anyone).modes[id]
    return say('paper.mode', {
      mode: say(`mode.${id}`),
      halves,
      toHit: signed(toHit),
      attacks,
      degreesPerHit,
    })
  })
  return { title: say('rule.d100.attack-modes'), lines }
}

/** If the whole party can score fury, it is named once, to save a line. */
export function furyRule(anyone: Fighter, fighters: Fighter[], weapons: Weapon[]): PrintedRule[] {
  const { fury } = familyOf(anyone)
  const players = fighters.filter(({ player }) => player)
  const wholeParty = players.length > 0 && players.every(({ state }) => state.fury)
  const who: Text[] = [
    ...(wholeParty ? [say('sheet.fury-players')] : []),
    ...fighters.filter(({ state, player }) => state.fury && !(wholeParty && player)).map(({ name }) => name),
    ...(weapons.some((weapon) => hasQuality(weapon, 'volatile')) ? [say('quality.volatile')] : []),
  ]
  return who.length > 0 ? [{ title: say(`fury.${fury}`), lines: [say('sheet.fury', { who, fury })] }] : []
}
