import type { WrittenAbility } from '../../abilities/ability'
import type { Creature, Feature } from '../creature'
import type { Options } from '../options'
import { keyCalled, LIBRARY } from './library'

export function readAbilities({ talents, traits }: Creature, { family }: Options): WrittenAbility[] {
  return [...talents, ...traits].map((feature) => readAbility(feature, family))
}

function readAbility(feature: Feature, family: Options['family']): WrittenAbility {
  const { name = feature.id ?? '', text, off } = feature
  const [, base = name, inside] = /^(.+?) ?\((.+)\)$/.exec(name) ?? []
  const key = keyCalled(name) ?? keyCalled(base)
  const record = key === undefined ? undefined : LIBRARY[key]
  const second = family === 'second'
  const isRating = inside !== undefined && /^\+?\d/.test(inside)
  return {
    name,
    text,
    off,
    id: key?.replace(/^.*\./, ''),
    rules: feature.rules ?? ((second && record?.second) || record?.rules),
    rating:
      feature.rating ?? (isRating ? inside : ((second ? record?.secondRating : undefined) ?? record?.rating)),
    subject: isRating ? undefined : inside,
    inProfile: record?.inProfile,
  }
}
