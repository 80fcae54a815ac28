import { indexOf, recogniseIn, spelling } from '../names'
import { HORDE_MARK } from './abilities/names/written-name'
import { QUALITIES } from './catalogue/qualities'
import { TRAITS } from './catalogue/traits'
import type { Feature, Skill } from './creature'
import { HORDE_TRAITS } from './catalogue/horde-traits'
import { SKILLS } from './skills'

// Tells what a written name means: by its id, its name in any of the app's languages, or an alias.

const INDEXES = {
  trait: new Map([...indexOf('trait', TRAITS), ...indexOf('horde-trait', HORDE_TRAITS)]),
  quality: indexOf('quality', QUALITIES),
  skill: indexOf('skill', SKILLS),
}

export function recognise(kind: 'trait' | 'quality', written: string): Feature {
  const name = written.replace(HORDE_MARK, '').trim()
  return { ...recogniseIn(INDEXES[kind], name), ...(name !== written.trim() && { hordeOnly: true }) }
}

export function recogniseSkill(name: string, bonus: number): Skill {
  const id = INDEXES.skill.get(spelling(name))?.id
  return id ? { id, bonus } : { name, bonus }
}
