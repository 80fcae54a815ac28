import { say } from '../../locales/message'
import { splitItems } from '../../punctuation'
import { Refusal } from '../../refusal'
import type { Creature } from '../../rules/games'
import type { Facing } from '../../rules/vehicles/schema'
import type { Note } from '../candidate'
import { readKeywords } from '../fields/wng/words'
import { readCapacity, readCrew, type Places } from './crew'
import { d100VehicleFrom } from './d100'
import { labelledIn, type Label } from './labels'
import type { VehicleTrait } from './values'
import { d100WeaponsIn, wngWeaponsIn } from './weapon-lines'
import { wngVehicleFrom } from './wng'

interface Printed {
  fields: Partial<Record<Label, string>>
  /** The lines above the first label. */
  description: string[]
  /** The weapons and special rules. */
  others: string[]
}

const FACING_WORDS: Record<Facing, string> = {
  front: 'front|лоб|перед|спереди',
  side: 'sides?|борт|сбоку',
  rear: 'rear|корма|тыл|сзади',
}
/** As in `Amphibious: It treats water as open ground.` */
const RULE = /^(\p{Lu}[^:.()]{1,40}) ?: (.{20,})$/u

function sorted(lines: string[], note: Note): Printed {
  const printed: Printed = { fields: {}, description: [], others: [] }
  for (const line of lines) {
    const labelled = labelledIn(line)
    if (labelled.length === 0)
      (Object.keys(printed.fields).length > 0 ? printed.others : printed.description).push(line)
    for (const [label, value] of labelled) {
      if (label === 'weapons' || label === 'rules') printed.others.push(value)
      else if (label in printed.fields) {
        // Two profiles have run together, or a variant has no heading.
        note(say('import.text-repeated', { what: line.slice(0, 60) }))
        printed.description.push(line)
        break
      } else printed.fields[label] = value
    }
  }
  return printed
}

/** Reads `Front 30, Side 22, Rear 16` or `30/22/16`. */
function armourIn(text = ''): Record<Facing, unknown> {
  const [, front, side, rear] = /^(\d+) ?\/ ?(\d+) ?\/ ?(\d+)\.?$/.exec(text) ?? []
  if (front) return { front, side, rear }
  const isNumberFirst = /^\d/.test(text)
  const at = (facing: Facing): string => {
    const word = `(?:${FACING_WORDS[facing]})`
    const pattern = isNumberFirst ? `(\\d+) ?\\(?${word}` : `${word}:? ?([^ ,;/]+?)\\.?(?=[ ,;/]|$)`
    return new RegExp(pattern, 'iu').exec(text)?.[1] ?? text
  }
  return { front: at('front'), side: at('side'), rear: at('rear') }
}

function placesIn({ crew, capacity }: Printed['fields'], note: Note): Places {
  const { posts, passengers } = readCrew(crew, note)
  return { posts, passengers: readCapacity(capacity, note) || passengers }
}

/** The listed traits and the special rules, and the other lines as notes. */
function textsIn(
  { fields, description }: Printed,
  traits: string,
  rest: string[],
  note: Note,
): { traits: VehicleTrait[]; notes: string } {
  const rules = rest.flatMap((line) => {
    const [, name, text] = RULE.exec(line) ?? []
    return name ? { name: name.trim(), text } : []
  })
  const loose = rest.filter((line) => !RULE.test(line))
  if (loose[0]) note(say('import.text-left-over', { what: loose[0].slice(0, 60), more: loose.length - 1 }))
  const kept = (['cruising', 'value', 'availability'] as const).flatMap((label) =>
    fields[label] ? `${label}: ${fields[label]}` : [],
  )
  return {
    traits: [...rules, ...splitItems(traits).map((name) => ({ name }))],
    notes: [...description, ...loose, ...kept].join('\n'),
  }
}

/** Reads the lines under a vehicle's name. Its labels tell its game. */
export function readPrinted(name: string, lines: string[], note: Note): Creature {
  if (!name) throw new Refusal(say('import.vehicles.missing', { field: say('common.name') }))
  const printed = sorted(lines, note)
  const { fields, others } = printed
  const { size, manoeuvrability } = fields
  const common = { id: '', name, size, manoeuvrability, places: placesIn(fields, note) }

  if (['integrity', 'tactical', 'armour'].some((label) => label in fields) && !('resilience' in fields)) {
    const { weapons, rest } = d100WeaponsIn(others, note)
    const values = {
      armour: armourIn(fields.armour),
      integrity: fields.integrity,
      speed: fields.tactical ?? fields.speed,
    }
    const texts = textsIn(printed, fields.traits ?? '', rest, note)
    return d100VehicleFrom({ ...common, ...values, ...texts, type: fields.type ?? '', weapons }, note)
  }
  const { weapons, rest } = wngWeaponsIn(others, note)
  // The first edition lists its traits after Resilience, with no label.
  const [resilience, ...unlabelled] = splitItems(fields.resilience ?? '')
  return wngVehicleFrom(
    {
      ...common,
      ...textsIn(printed, [fields.traits, ...unlabelled].join(), rest, note),
      keywords: readKeywords(fields.keywords ?? ''),
      resilience,
      wounds: fields.wounds,
      speed: fields.speed ?? fields.cruising,
      defence: fields.defence,
      rarity: fields.rarity ?? /\((.*)\)/.exec(fields.value ?? '')?.[1],
      weapons,
    },
    note,
  )
}
