import { translate } from '../../locales/translate'
import { describeProblem } from '../../bestiary/pack'
import { Import } from '../import'

// Invented creatures, in the shape of Foundry's Deathwatch system.

const PROFILE = { ws: 41, bs: 32, str: 53, tg: 45, ag: 36, int: 27, per: 38, wil: 29, fs: 14 }

export function actor({ name = 'Silt Stalker', type = 'enemy', items = [], _id, profile, ...system } = {}) {
  const characteristics = Object.fromEntries(
    Object.entries({ ...PROFILE, ...profile }).map(([key, base]) => [key, { base }]),
  )
  return { _id, name, type, system: { characteristics, wounds: { max: 17, value: 5 }, ...system }, items }
}

export const item = (type, name, system = {}) => ({ type, name, system })

export const modifier = (effectType, value, valueAffected, enabled = true) => ({
  effectType,
  modifier: value,
  valueAffected,
  enabled,
})

export const trait = (name, ...modifiers) => item('trait', name, { modifiers })

export function gun(fields) {
  const profile = { class: 'Basic', dmg: '1d10+3', dmgType: 'Energy', penetration: '2', range: '60' }
  return item('weapon', 'Bilge gun', { ...profile, rof: 'S/3/-', clip: '12', reload: 'Full', ...fields })
}

export const blade = (fields) =>
  item('weapon', 'Gaff', { class: 'Melee', dmg: '1d10', dmgType: 'Rending', ...fields })

/** Imports one file of bytes, text or JSON. Problems are returned as English sentences. */
export function imported(content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2)
  const work = new Import('foes')
  work.add('foes.json', content instanceof Uint8Array ? content : Buffer.from(text))
  const { pack } = work
  const told = (severity) =>
    pack.problems
      .filter((each) => each.severity === severity && !/^import.(not-played|prompted)$/.test(each.reason.key))
      .map((each) => translate('en', describeProblem(each)))
  const { creatures } = pack
  return {
    pack,
    creatures,
    creature: creatures[0],
    names: creatures.map(({ name }) => name),
    errors: told('error'),
    notes: told('note'),
    /** The lists of features that are only shown, which `notes` leaves out. */
    idle: pack.problems.flatMap(({ reason }) =>
      reason.key === 'import.not-played' ? (reason.params?.what ?? []) : [],
    ),
  }
}

/** Imports an actor that has these items. */
export const carrying = (...items) => imported(actor({ items }))
