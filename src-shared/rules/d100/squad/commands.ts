import { best, clamp } from '../../../lists'
import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import { chooseOne, chooseSome, everyone } from '../../fight/fighter'
import { bonus } from '../characteristics'
import { isOut } from '../conditions/active'
import type { D100Situation } from '../game'
import { skillTest, testTerms } from '../test'
import { fateLeft } from '../wounds/fate'
import { changeCohesion, cohesionOf, RULE, squadOf } from './pool'

/** Names the Marines and their leader, and sets the pool. */
export function startMission(situation: D100Situation, ctx: Context): void {
  const party = everyone(situation).filter((each) => each.side === 'party' && !isOut(each))
  const known = squadOf(situation)
  const initial = (known.length > 0 ? known : party).map(({ id }) => id)
  const marines = chooseSome(party, ctx, { name: 'marines', text: say('squad.marines'), initial })
  const usual =
    marines.find(({ state }) => state.leader) ??
    best(marines, (each) => sumOf(testTerms(each, skillTest('command', RULE))))
  const leader = chooseOne(marines, ctx, { name: 'leader', text: say('squad.leader'), initial: usual?.id })
  if (!leader) return ctx.warn(RULE, say('squad.no-marines'))
  for (const each of party)
    Object.assign(each.state, { marine: marines.includes(each), leader: each === leader })

  const rank = ctx.number({ name: 'rank', text: say('squad.rank'), initial: 1, min: 1, max: 8 })
  const command = leader.creature.skills.find(({ id }) => id === 'command')
  const terms = [
    { label: say('squad.fellowship-bonus'), value: bonus(leader, 'fel') },
    ...term(say('squad.rank'), Number(rank >= 4) + Number(rank >= 6), RULE),
    ...term(say('skill.command'), command && clamp(1 + Math.floor(command.bonus / 10), 0, 3), RULE),
  ]
  const pool = ctx.sum(RULE, terms, { text: say('squad.cohesion') })
  Object.assign(situation.scene.world.pools, { cohesion: pool, cohesionAtStart: pool })
  ctx.report(RULE, say('squad.pool-set', { who: leader.name, n: pool }), 'good')
}

export function regainCohesion(situation: D100Situation, ctx: Context): void {
  const able = squadOf(situation).filter((each) => fateLeft(each) > 0)
  const payer = chooseOne(able, ctx, {
    name: 'payer',
    text: say('squad.fate-of'),
    nobody: say('common.nobody'),
  })
  if (payer) {
    const from = fateLeft(payer)
    payer.state.fateSpent += 1
    ctx.aside(
      'd100.fate',
      say('fight.gauge', { who: payer.name, gauge: say('stat.fate'), from, to: from - 1 }),
    )
  }
  changeCohesion(situation, 1, ctx)
}

export function passesChallenge(situation: D100Situation, ctx: Context): boolean {
  const text = say('squad.challenge', { n: cohesionOf(situation).value })
  const roll = ctx.roll({
    name: 'challenge',
    rule: RULE,
    text,
    dice: { count: 1, sides: 10 },
    by: { player: true },
  })
  const passed = roll.total <= cohesionOf(situation).value
  ctx.report(RULE, say(passed ? 'squad.holds' : 'squad.falters'), passed ? 'good' : 'harm')
  return passed
}
