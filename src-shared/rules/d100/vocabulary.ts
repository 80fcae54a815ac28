import { keysOf } from '../../lists'
import { CATALOGUES, LANGUAGES } from '../../locales/catalogues'
import { slug } from '../../text'
import { QUALITIES } from './attack/qualities'
import { TRAITS } from './conditions/traits'
import {
  CHARACTERISTICS,
  SIZES,
  type Characteristic,
  type Creature,
  type Feature,
  type Skill,
} from './creature'
import { HORDE_TRAITS } from './horde/traits'
import { SKILLS } from './skills'

// Tells what a written name means: by its id, its name in any of the app's languages, or an alias.

type Index = Map<string, { id: string; rated?: boolean }>

const spelling = (name: string): string => slug(name.normalize('NFKC')).replaceAll('-', '')

function indexOf(prefix: string, table: Record<string, { aliases?: string[]; rated?: boolean }>): Index {
  return new Map(
    keysOf(table).flatMap((id) => {
      const { aliases = [], rated } = table[id] ?? {}
      const names = LANGUAGES.flatMap((language) => CATALOGUES[language][`${prefix}.${id}`] ?? [])
      return [id, ...names, ...aliases].map((name) => [spelling(name), { id, rated }] as const)
    }),
  )
}

const INDEXES = {
  trait: new Map([...indexOf('trait', TRAITS), ...indexOf('horde-trait', HORDE_TRAITS)]),
  quality: indexOf('quality', QUALITIES),
  skill: indexOf('skill', SKILLS),
}

const HORDE_MARK = /\s*\((?:horde|орда)\)/i
/** As in `Blast (3)`, `Daemonic (+1)` or `Fear 3 (Horrifying)`. */
const RATED = /^(\D+?)\s*(?:\(\s*\+?(\d{1,2})\s*\)|(\d{1,2})(?:\s*\(\D*\))?)$/

export function recognise(kind: 'trait' | 'quality', written: string): Feature {
  const name = written.replace(HORDE_MARK, '').trim()
  const marks = name === written.trim() ? {} : { hordeOnly: true }
  const plain = INDEXES[kind].get(spelling(name))
  if (plain) return { id: plain.id, name, ...marks }

  const [, base = '', bracketed, bare] = RATED.exec(name) ?? []
  const rated = INDEXES[kind].get(spelling(base))
  if (rated?.rated) return { id: rated.id, name: base, rating: Number(bracketed ?? bare), ...marks }
  return { name, ...marks }
}

export function recogniseSkill(name: string, bonus: number): Skill {
  const id = INDEXES.skill.get(spelling(name))?.id
  return id ? { id, bonus } : { name, bonus }
}

export function recogniseCharacteristic(word: string): Characteristic | undefined {
  return CHARACTERISTICS.find((key) => isCalled(`characteristic.${key}`, word))
}

export function recogniseSize(word: string): Creature['size'] | undefined {
  return (
    SIZES.find((size) => isCalled(`size.${size}`, word)) ?? (spelling(word) === 'miniscule' ? -3 : undefined)
  )
}

function isCalled(key: string, word: string): boolean {
  return LANGUAGES.some((language) => spelling(CATALOGUES[language][key] ?? key) === spelling(word))
}
