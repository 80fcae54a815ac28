import { MESSAGES, LANGUAGES } from '../../locales/languages'
import { indexOf, recogniseIn, spelling } from '../names'
import { QUALITIES } from './catalogue/qualities'
import { TRAITS } from './catalogue/traits'
import {
  CHARACTERISTICS,
  SIZES,
  type Characteristic,
  type Creature,
  type Feature,
  type Skill,
} from './creature'
import { HORDE_TRAITS } from './catalogue/horde-traits'
import { SKILLS } from './skills'

// Tells what a written name means: by its id, its name in any of the app's languages, or an alias.

const INDEXES = {
  trait: new Map([...indexOf('trait', TRAITS), ...indexOf('horde-trait', HORDE_TRAITS)]),
  quality: indexOf('quality', QUALITIES),
  skill: indexOf('skill', SKILLS),
}

const HORDE_MARK = /\s*\((?:horde|орда)\)/i

export function recognise(kind: 'trait' | 'quality', written: string): Feature {
  const name = written.replace(HORDE_MARK, '').trim()
  return { ...recogniseIn(INDEXES[kind], name), ...(name !== written.trim() && { hordeOnly: true }) }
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
  return LANGUAGES.some((language) => spelling(MESSAGES[language][key] ?? key) === spelling(word))
}
