import { isObject, lineIn, objectIn, textIn, type JsonObject } from '../../../files/json'
import { tableOf } from '../../../lists'
import { say } from '../../../locales/message'
import { bonusFor } from '../../../rules/d100/characteristics'
import { CHARACTERISTICS, LOCATIONS, SIZES, type Creature, type Feature } from '../../../rules/d100/creature'
import type { Note } from '../../candidate'
import { isBlank } from '../../fields/values'
import { foundryList, proseIn, type ActorFormat } from '../foundry'
import { notesOf, valueIn } from './actor-fields'
import { readWeapon } from './flat-npc-weapons'
import { d100FromFields } from '../../fields/d100/from-fields'
import { readArmour } from '../../fields/d100/armour'
import { usualStride } from '../../../rules/d100/stride'
import { readMovement, matchPrintedBonus } from '../../fields/d100/bonuses'
import { tidy } from '../../../punctuation'

/** Foundry actors converted from a GM's spreadsheet: every value is a cell's text, as it was typed. */
export const flatNpc: ActorFormat = {
  reads({ system }) {
    const cells = objectIn(system.characteristics)
    return ['ws', 'bs', 't'].every((key) => key in cells) && !Object.values(cells).some(isObject)
  },

  read(actor, note) {
    const { system } = actor
    const { weapons, traits, gear } = splitRows(foundryList(system.weapons).map(objectIn))
    const cells = tableOf(CHARACTERISTICS, (key) => lineIn(objectIn(system.characteristics)[key]))
    const listed = lineIn(system.talents_traits).replace(/^descriptions?$/i, '')
    const armour = tidy(textIn(system.armourPoints))
    const isTrait = ARMOUR_TRAIT.test(armour) && !traits.some(({ name }) => ARMOUR_TRAIT.test(name))
    const skills = textIn(system.skills)
    const sum = SUM.exec(armour)
    const creature = d100FromFields(
      {
        ...tableOf(CHARACTERISTICS, (key) => cells[key].replace(UNNATURAL, '')),
        name: actor.name,
        wounds: lineIn(valueIn(system.wounds, 'max')),
        armour: sum || ARMOUR_TRAIT.test(armour) ? '' : armour.replace(/ ?\/ ?/g, '/'),
        size: sizeIn(lineIn(system.size)),
        skills: spelledOut(skills.replace(HEADING, ',').replace(CHOICE, '')),
        traits: [...traits.map(({ name }) => name), listed, isTrait ? armour : ''].join('\n'),
      },
      note,
    )
    creature.traits = withTexts(creature.traits, traits)
    for (const key of CHARACTERISTICS) {
      const [, plus] = UNNATURAL.exec(cells[key]) ?? []
      if (plus) creature.unnatural[key] = { plus: Number(plus) }
    }
    if (sum) setSum(creature, sum, note)
    else takeOutToughness(creature, armour, gear.join('\n'), note)
    const unread = setMovement(creature, lineIn(system.move), note)

    for (const what of skills.match(CHOICE) ?? []) note(say('import.kept-as-text', { what }))

    // The description repeats the skills and the training, unless someone has written their own.
    const description = proseIn(system.description)
    const prose = description.includes('Training:')
      ? [description]
      : [description, skills, textIn(system.training)]
    if (gear.length > 0)
      note(say('import.items-as-text', { what: gear.map((row) => row.split(': ')[0] ?? '') }))
    return {
      ...creature,
      id: actor.id,
      weapons: weapons.map((row, index) => readWeapon(row, String(index + 1), creature, note)),
      notes: [creature.notes, ...unread, ...gear, ...prose, notesOf(actor, [], [], note)]
        .filter(Boolean)
        .join('\n\n'),
    }
  },
}

/** Skills are grouped under their characteristic, and one line may offer a choice. */
const HEADING = /\b(?:S|T|Ag|Int|Per|WP|Fel|WS|BS) ?:/gi
const CHOICE = /^choice ?:.*$/gim
/** As in `50 (+5)`. */
const UNNATURAL = / ?\(\+ ?(\d{1,2})\)$/
/** As in `10+7 all`: the Toughness Bonus, then the armour. */
const SUM = /^(\d{1,2}) ?\+ ?(\d{1,2})(?: ?all)?$/i
const ARMOUR_TRAIT = /^(?:machine|natural armou?r) ?\(?\d{1,2}\)?$/i

interface TraitRow {
  name: string
  text: string
}

/** Splits the weapons table, which also lists gear and traits. Their text is in the `range` column. */
function splitRows(rows: JsonObject[]): { weapons: JsonObject[]; traits: TraitRow[]; gear: string[] } {
  const sorted: ReturnType<typeof splitRows> = { weapons: [], traits: [], gear: [] }
  let section = 'weapons'
  for (const row of rows) {
    const [name, text] = [lineIn(row.name), textIn(row.range)]
    if (/^(talents?|traits?)\b[^(]*$/i.test(name)) section = 'traits'
    else if (/^(gear|other)\b/i.test(name)) section = 'gear'
    const isHeading = /^((talents?|traits?) ?\/? ?){1,2}$/i.test(name)
    const hasProfile = lineIn(row.damage) !== '' || (section === 'weapons' && !isBlank(row.rof))
    if (hasProfile) sorted.weapons.push(row)
    else if (isHeading && /^(descriptions?)?$/i.test(text)) continue
    else if (section === 'traits' && !isHeading && name) sorted.traits.push({ name: spelledOut(name), text })
    // `Wep 1` is the form's placeholder for an empty row.
    else if (text || !/^(wep ?\d*|gear.*|)$/i.test(name))
      sorted.gear.push([name, text].filter(Boolean).join(': '))
  }
  return sorted
}

function spelledOut(name: string): string {
  return name
    .replace(/\bwep\b/gi, 'Weapon')
    .replace(/\bcom ?lore/gi, 'Common Lore')
    .replace(/\bforb ?lore/gi, 'Forbidden Lore')
    .replace(/\bschol ?lore/gi, 'Scholastic Lore')
}

function withTexts(features: Feature[], rows: TraitRow[]): Feature[] {
  const stem = (name = ''): string => name.replace(/[^\p{L}]/gu, '').toLowerCase()
  const texts = new Map(rows.map(({ name, text }) => [stem(name), text]))
  return features.map((feature) => {
    const text = texts.get(stem(feature.name))
    return { ...feature, ...(text && { text }) }
  })
}

/** The size's name is abbreviated, as in `Scr (-10)`, so the size is read from the to-hit modifier. */
function sizeIn(cell: string): string {
  const [, modifier] = /([+-] ?\d?0)\)?$/.exec(tidy(cell)) ?? []
  const size = SIZES.find((each) => 10 * each === Number(modifier?.replace(' ', '')))
  return size === undefined ? cell : `${size < 0 ? '' : '+'}${size}`
}

function setSum(creature: Creature, [value, first, second]: RegExpExecArray, note: Note): void {
  const bonus = bonusFor(creature, 't')
  const terms = [Number(first), Number(second)]
  const holdsBonus = terms.includes(bonus)
  creature.armour = tableOf(LOCATIONS, () => Number(first) + Number(second) - (holdsBonus ? bonus : 0))
  note(holdsBonus ? say('import.soak-split', { value, bonus }) : say('import.soak-unsure', { value }))
}

/**
 * If the gear lists a suit, and every location exceeds that suit by the Toughness Bonus, removes the bonus from
 * the armour.
 */
function takeOutToughness(creature: Creature, value: string, gear: string, note: Note): void {
  if (!value.includes('/')) return
  const suit = readArmour(/\d{1,2}(?: ?\/ ?\d{1,2}){3}/.exec(gear)?.[0] ?? '').armour
  const [excess, ...others] = new Set(LOCATIONS.map((at) => creature.armour[at] - suit[at]))
  if (others.length === 0 && excess === 0) return
  const [, printed] = /\bTB:? ?(\d{1,2})\b/.exec(gear) ?? []
  if (others.length === 0 && excess === Number(printed)) matchPrintedBonus(creature, 't', excess, note)
  const bonus = bonusFor(creature, 't')
  if (others.length > 0 || excess !== bonus || !/\d\/\d/.test(gear))
    return note(say('import.soak-unsure', { value }))
  creature.armour = suit
  note(say('import.soak-split', { value, bonus }))
}

/** Returns the cell, for the notes, unless all of it was used. `Flyer 6` is the speed only if no other is given. */
function setMovement(creature: Creature, cell: string, note: Note): string[] {
  const [flight = '', speed = ''] = / ?(?:fl[iy]er|hover(?:er)?) ?\(?(\d{1,2})\)?$/i.exec(cell) ?? []
  const walk = cell.replace(flight, '')
  const movement = readMovement(walk || speed, creature)
  creature.stride = movement?.stride ?? usualStride(creature)
  if (cell !== '' && !movement?.exact) note(say('import.kept-as-text', { what: cell }))
  return cell === '' || (movement?.exact && !flight) ? [] : [cell]
}
