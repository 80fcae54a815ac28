import { LIMITS } from '../../../limits'
import { keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { optionsOf, type Context } from '../../fight/context'
import { catalogueOf, type Fighter } from '../game'
import { formHorde, isSwarm, USUAL_MAGNITUDES } from './horde'

/** Turns a creature into a horde, or reshapes one. */
export function shapeHorde(subject: Fighter, ctx: Context): void {
  const rule = 'horde.create'
  const { state, creature, name: who } = subject
  if (isSwarm(creature)) return ctx.warn(rule, say('horde.swarm', { who }))
  const catalogue = catalogueOf(subject)
  const was = state.horde ?? formHorde(catalogue, creature, USUAL_MAGNITUDES[0])

  const options = [...new Set([...USUAL_MAGNITUDES, was.start])].map((n) => ({
    value: String(n),
    text: String(n),
  }))
  const preset = Number(
    ctx.one({ name: 'preset', rule, text: say('horde.start'), initial: String(was.start), options }),
  )
  const start = ctx.number({
    name: `start/${preset}`,
    text: '',
    initial: preset,
    min: 1,
    max: LIMITS.magnitude,
  })
  const armour = ctx.number({
    name: 'armour',
    text: say('stat.armour'),
    initial: was.armour,
    min: 0,
    max: 999,
  })

  const ids = keysOf(catalogue.hordeTraits)
  const traits = ctx
    .many({
      name: 'traits',
      text: say('stat.traits'),
      initial: ids.filter((id) => was.traits.some((trait) => trait.id === id)),
      options: ids.map((value) => ({ value, text: say(`horde-trait.${value}`) })),
    })
    .map((id) => {
      const { rated, rule } = catalogue.hordeTraits[id]
      const initial = was.traits.find((trait) => trait.id === id)?.rating ?? 1
      const question = { name: id, rule, text: say(`horde-trait.${id}`), initial, min: 0, max: 100 }
      return rated ? { id, rating: ctx.number(question) } : { id }
    })

  const specialists = ctx.many({
    name: 'specialists',
    rule: 'horde.specialist',
    text: say('horde.specialists'),
    initial: [...was.specialists],
    options: optionsOf(creature.weapons),
  })

  const magnitude = Math.min(LIMITS.magnitude, Math.max(0, start - (was.start - was.magnitude)))
  if (!state.horde) state.fury = false
  state.horde = { magnitude, start, armour, traits, specialists }
  const what = traits.map(({ id }) => say(`horde-trait.${id}`))
  ctx.report(rule, say('horde.formed', { who, magnitude, n: what.length, what }), 'plain')
}
