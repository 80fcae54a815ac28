import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import { say } from '@shared/locales/message'
import type { Creature, Weapon } from '@shared/rules/d100/creature'
import { ammunitionOf, carriedBy } from '@shared/rules/d100/gear/carried'
import { piecesOf, totalProfile } from '@shared/rules/d100/gear/fit'
import type { Options } from '@shared/rules/d100/options'
import { readingsOf, type Entry, type PrintedRule } from '../../printed'

const GLOSSARIES = ['d100.ammunition-types', 'd100.weapon-upgrades', 'd100.craftsmanship'] as const

/** Each weapon with each of its kinds of round, since a round may bring a quality. */
export function everyProfileOf(creature: Creature, { family }: Options): Weapon[] {
  return carriedBy(creature).flatMap((weapon) =>
    ammunitionOf(weapon).map(({ kind }) => totalProfile(weapon, family, kind)),
  )
}

/** The lines of the reference for the gear that these creatures have. */
export function gearRules(creatures: Creature[], options: Options): PrintedRule[] {
  const pieces = creatures.flatMap(({ weapons }) => weapons.flatMap((weapon) => piecesOf(weapon)))
  const suits = creatures.flatMap(({ suit }): Entry[] =>
    suit?.craftsmanship ? [{ name: say(`armour-grade.${suit.craftsmanship}`) }] : [],
  )
  const glossaries = GLOSSARIES.map((glossary) => {
    const entries = pieces
      .filter(({ rule }) => rule === glossary)
      .map(({ id, name }): Entry => {
        const brief = `paper.gear.${id}`
        return { name, text: isKeyOf(en, brief) ? say(brief, readingsOf(options)) : undefined }
      })
    return { glossary, entries: glossary === 'd100.craftsmanship' ? [...entries, ...suits] : entries }
  })
  const held = { title: say('gear.weapon-fields'), lines: [say('gear.profiles-hold')] }
  return [...(pieces.length > 0 ? [held] : []), ...glossaries]
}
