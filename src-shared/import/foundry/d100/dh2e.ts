import { lineIn, objectIn } from '../../../files/json'
import { ownAt, tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { figuresInText } from '../../../rules/d100/abilities/names/field-text'
import { parseFormula, writeFormula } from '../../../rules/dice/formula'
import { bonusFor } from '../../../rules/d100/characteristics'
import {
  blankCreature,
  CHARACTERISTICS,
  LOCATIONS,
  type Creature,
  type Weapon,
  type Skill,
} from '../../../rules/d100/creature'
import type { Note } from '../../candidate'
import { readInteger } from '../../fields/values'
import {
  countOf,
  integerOf,
  foundryList,
  type Actor,
  type ActorFormat,
  type FoundryDocument,
} from '../foundry'
import {
  armourIn,
  armourOf,
  characteristicIn,
  distinctItems,
  isWornArmour,
  notesOf,
  readCharacteristic,
  readWounds,
  valueIn,
} from './actor-fields'
import {
  additiveUnnatural,
  readFromName,
  ratingOf,
  readSize,
  sizeNamedOrNumbered,
  unnaturalOf,
  withFeatures,
  withNaturalArmour,
} from './actor-traits'
import { rulesOf, type ItemModifier } from './item-rules'
import { classOf, rateFrom, powerFrom, weaponFrom, type ItemProfile } from '../../fields/d100/weapon'
import { PSY_RATING, unnaturalNamed } from '../../../rules/d100/abilities/names/profile-names'
import { skillNamed } from '../../fields/d100/skills'

/** Foundry's `dh2e` system. */
export const dh2e: ActorFormat = {
  reads: ({ system }) => CHARACTERISTICS.some((key) => 'advances' in characteristicIn(system, key)),

  read(actor, note) {
    const { system, items } = actor
    const details = objectIn(system.details)
    const suits = items.filter(isWornArmour)
    const [skills, weapons] = [
      items.filter(({ type }) => type === 'skill'),
      items.filter(({ type }) => type === 'weapon' || type === 'power'),
    ]
    const rules = profileRulesOf(actor, note)
    const gear = items.filter((item) => rulesOf(item, modifiersOn))
    const prose = [details.role, details.description, details.notes]
    const creature: Creature = {
      ...blankCreature(actor.id, actor.name),
      characteristics: tableOf(CHARACTERISTICS, (key) => {
        const { advances } = characteristicIn(system, key)
        return (
          readCharacteristic(system, key, note) + 5 * countOf(advances, `characteristics.${key}.advances`)
        )
      }),
      unnatural: unnaturalOf(
        actor,
        additiveUnnatural((key) =>
          rules.filter(({ domain }) => domain === `bonus:${key}`).map(({ amount }) => amount),
        ),
        note,
      ),
      wounds: readWounds(system, note),
      armour: readArmour(actor, suits, rules, note),
      size: readSize(actor, note, sizeNamedOrNumbered) ?? 0,
      fate:
        countOf(valueIn(system.fate, 'max'), 'fate.max') ||
        ratingOf(actor, /^touched by the fates \((\d+)\)$/i),
      psyRating: ratingOf(actor, PSY_RATING),
      skills: skills.map(readSkill),
      notes: notesOf(actor, prose, [...suits, ...skills, ...weapons, ...gear], note),
    }
    for (const { name, system } of suits) {
      const what = foundryList(system.qualities).map(lineIn).filter(Boolean)
      if (what.length === 0) continue
      // A force field is played from the line in the notes.
      if (!what.every(figuresInText)) note(say('import.modifier-unused', { source: name, what }))
      creature.notes = `${creature.notes}\n\n${name}: ${what.join(', ')}`.trim()
    }
    return {
      ...withFeatures(actor, creature, note, modifiersOn),
      weapons: weapons.map((item, index) =>
        (item.type === 'power' ? readPower : readWeapon)(item, String(index + 1), creature, note),
      ),
    }
  },
}

export function readWeapon(item: FoundryDocument, id: string, wielder: Creature, note: Note): Weapon {
  return weaponFrom(profileOf(item, wielder, note), id, wielder, note)
}

/** This system keeps a power's damage only in its description. */
function readPower({ name, system }: FoundryDocument, id: string, wielder: Creature, note: Note): Weapon {
  const profile = { name, range: system.range, qualities: [], prose: [system.description] }
  return powerFrom({ ...profile, strength: 'included' }, system, id, wielder, note)
}

interface Rule {
  trait: FoundryDocument
  domain: string
  amount: number
}

/** The traits' rules that add to a bonus or to armour. */
function profileRulesOf(actor: Actor, note: Note): Rule[] {
  // Skip an Unnatural trait with an amount in its name: that may be a multiplier, which a rule cannot express.
  const traits = distinctItems(actor, 'trait').filter((trait) => !readFromName(trait, unnaturalNamed)?.value)
  return traits.flatMap((trait) =>
    foundryList(trait.system.rules)
      .map(objectIn)
      .flatMap((rule) => {
        const domain = lineIn(rule.domain ?? rule.selector)
        if (!/^(bonus|armour|wounds|movement)\b/.test(domain)) return []
        const amount = readInteger(rule.value === 'rating' ? trait.system.rating : rule.value)
        const isKnown = domain === 'armour:all' || CHARACTERISTICS.some((key) => domain === `bonus:${key}`)
        // The engine adds Daemonic to soak itself, so it would count twice here.
        if (/^daemonic( ?\(|$)/i.test(trait.name) && domain === 'bonus:t') return []
        if (isKnown && amount !== undefined && foundryList(rule.predicate).length === 0)
          return [{ trait, domain, amount }]
        note(say('import.modifier-unused', { source: trait.name, what: `${domain} ${lineIn(rule.value)}` }))
        return []
      }),
  )
}

const FACTS: Record<string, string> = { 'action:charge': 'mode:charge' }

/** An item's flat modifiers that the import does not add to the profile. */
function modifiersOn({ system }: FoundryDocument): ItemModifier[] {
  return foundryList(system.rules)
    .map(objectIn)
    .flatMap((rule) => {
      const [domain = '', of = ''] = lineIn(rule.domain ?? rule.selector).split(':')
      if (rule.key === 'RollOption' || domain === 'bonus' || domain === 'armour') return []
      const facts = foundryList(rule.predicate).map((each) => ownAt(FACTS, lineIn(each)) ?? '')
      const isPlain = (rule.key ?? 'FlatModifier') === 'FlatModifier' && !facts.includes('')
      const by = isPlain ? readInteger(rule.value === 'rating' ? system.rating : rule.value) : undefined
      // A domain is a kind of roll, so `characteristic` is that characteristic's tests.
      const stat = domain === 'attack' ? 'test' : domain === 'characteristic' ? 'tests' : domain
      return { stat, of, by, if: facts }
    })
}

function readArmour(actor: Actor, suits: FoundryDocument[], rules: Rule[], note: Note): Creature['armour'] {
  // The actor's own armour values repeat its suits', so take the best rather than the sum.
  const worn = armourOf([
    { points: armourIn(actor.system.armour, 'armour') },
    ...suits.map(({ name, system }) => ({ points: armourIn(system.locations, `${name}: locations`) })),
  ])
  const added = rules.filter(({ domain }) => domain === 'armour:all')
  for (const { trait, amount } of added) {
    if (LOCATIONS.every((at) => worn[at] >= amount))
      note(say('import.armour-twice', { source: trait.name, points: amount }))
  }
  const ruled = new Set(added.map(({ trait }) => trait))
  const armour = withNaturalArmour(
    worn,
    distinctItems(actor, 'trait').filter((trait) => !ruled.has(trait)),
    note,
  )
  return tableOf(LOCATIONS, (at) => armour[at] + total(added.map(({ amount }) => amount)))
}

/** `advances` is the bonus itself. `advancement` is a rank, and the system rolls both 0 and 1 at +0. */
function readSkill({ name, system }: FoundryDocument): Skill {
  const rank = countOf(system.advancement, `${name}: advancement`)
  const speciality = name.includes('(') ? '' : lineIn(system.specialization)
  const bonus =
    'advancement' in system ? 10 * Math.max(0, rank - 1) : integerOf(system.advances, `${name}: advances`)
  return skillNamed(speciality ? `${name} (${speciality})` : name, bonus)
}

function profileOf({ name, system }: FoundryDocument, wielder: Creature, note: Note): ItemProfile {
  const { single, semi, full } = objectIn(system.rof)
  return {
    ...system,
    name,
    class: classOf(system.class, name),
    damage: damageOf(name, system.damage, bonusFor(wielder, 's'), note),
    type: objectIn(system.damage).type,
    rof: typeof system.rof === 'string' ? system.rof : rateFrom(single, semi, full),
    clip: valueIn(system.magazine, 'max') || valueIn(system.clip, 'max'),
    qualities: system.qualities,
    prose: [system.description],
    strength: 'included',
  }
}

/**
 * Adds `damage.bonus` to a formula with no flat part. A flat part already includes the bonus; a mismatch is
 * flagged.
 */
function damageOf(weapon: string, damage: unknown, strengthBonus: number, note: Note): unknown {
  const [written, bonus] = [valueIn(damage, 'formula'), objectIn(damage).bonus]
  const amount = readInteger(bonus)
  if (amount === 0 || lineIn(bonus) === '') return written
  const [dice = '', ...terms] = lineIn(written).split(/(?=\+ ?(?:SB|PR))/i)
  const formula = parseFormula(dice)
  if (amount && formula?.bonus === 0 && !/\d/.test(terms.join('')))
    return writeFormula({ ...formula, bonus: amount }) + terms.join('')
  // The flat part is `bonus` plus the Strength Bonus, so the two fields agree.
  if (amount && terms.length === 0 && formula?.bonus === amount + strengthBonus) return written
  note(say('import.modifier-unused', { source: weapon, what: `damage.bonus ${lineIn(bonus)}` }))
  return written
}
