import { say } from '../../../locales/message'
import type { ActiveRule } from '../../abilities/ability'
import { activate } from '../../abilities/activate'
import type { Context } from '../../fight/context'
import type { D100, Fighter } from '../game'
import type { Test } from '../test'
import { gainCorruption } from './corruption'
import { gainInsanity } from './insanity'
import type { Track } from './points'

/** Abilities such as Jaded say what they spare by the test that it would call for. */
const HORROR: Test = { rule: 'd100.insanity', characteristic: 'wp', tags: ['insanity'], modifiers: [] }

export function inflictInsanity(victims: Fighter[], ctx: Context): void {
  const points = askPoints('insanity', ctx)
  for (const self of victims) {
    const here = ctx.at(self.id)
    gainInsanity(self, points, here, activate('test', { self, test: HORROR }, here, spares))
  }
}

export function inflictCorruption(victims: Fighter[], ctx: Context): void {
  const points = askPoints('corruption', ctx)
  for (const each of victims) gainCorruption(each, points, ctx.at(each.id))
}

function askPoints(track: Track, ctx: Context): number {
  return ctx.number({ name: 'points', text: say(`stat.${track}`), initial: 1, min: 1, max: 100 })
}

function spares({ rule }: ActiveRule<D100>): boolean {
  return rule.do.some(({ op, to }) => op === 'immune' && to === 'insanity')
}
