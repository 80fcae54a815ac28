import { countTo, isKeyOf, keysOf } from '../../../lists'
import { say, signed, type Text } from '../../../locales/message'
import { candidates } from '../../abilities/in-force'
import { term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { enemiesOf, othersOf } from '../../fight/sides'
import type { Term } from '../../fight/step'
import { RELIES_OPTIONS } from '../abilities/creature/options'
import { THREAT_OPTIONS, withImplied } from '../abilities/creature/threats'
import { CHARACTERISTICS, type Characteristic } from '../creature'
import type { Fighter } from '../game'
import { opposedTest, type Contender } from '../opposed'
import { SKILLS } from '../skills'
import { rollTest, skillTest, type TestSpec } from '../test'

const RULE = 'd100.test'
const RELIES_ON = RELIES_OPTIONS.map(({ value }) => value)
const OWN_SKILL = 'own:'

export function requestTest(testers: Fighter[], ctx: Context): void {
  const test = chooseWhat(testers, ctx)
  const modifiers = chooseDifficulty(ctx)
  const reliedOn = ctx.many({
    // The skill is in the id, so that changing the skill resets this answer.
    name: `relies/${test.skill?.id ?? 'any'}`,
    text: say('test.relies-on'),
    initial: RELIES_ON.filter((tag) => test.tags?.includes(tag)),
    options: RELIES_OPTIONS,
  })
  const against = ctx.many({
    name: 'against',
    text: say('test.against'),
    initial: [],
    options: THREAT_OPTIONS,
    rare: !testers.some(mindsThreats),
  })
  const tags = [
    ...reliedOn,
    ...withImplied(against),
    ...(test.tags ?? []).filter((tag) => !RELIES_ON.some((each) => each === tag)),
  ]

  for (const tester of testers) {
    const { passed, degrees } = rollTest(tester, { ...test, tags, modifiers }, ctx.at(tester.id))
    const what = say(passed ? 'test.passed' : 'test.failed', { degrees })
    ctx.report(undefined, say('status.gains', { who: tester.name, what }), 'result')
  }
}

export function requestOpposedTest(subject: Fighter, ctx: Context): void {
  const question = { name: 'foe', text: say('opposed.foe'), initial: enemiesOf(subject)[0]?.id }
  const foe = chooseOne(othersOf(subject), ctx, question)
  if (!foe) return
  const actor = chooseSide(subject, 's', ctx)
  opposedTest(actor, chooseSide(foe, actor.test.characteristic, ctx.at('resist')), ctx)
}

function chooseSide(fighter: Fighter, initial: Characteristic, ctx: Context): Contender {
  const test = chooseWhat([fighter], ctx, { text: fighter.name, initial })
  return { fighter, test: { ...test, modifiers: chooseDifficulty(ctx) } }
}

function chooseDifficulty(ctx: Context): Term[] {
  const steps = countTo(13).map((n) => 70 - 10 * n)
  const options = steps.map((step) => ({ value: String(step), text: signed(step) }))
  const text = say('test.difficulty')
  return term(text, Number(ctx.one({ name: 'difficulty', rule: RULE, text, initial: '0', options })), RULE)
}

/** Whether it has an ability that works only on tests against something. */
function mindsThreats(self: Fighter): boolean {
  return ['test', 'test-failed'].some((trigger) =>
    candidates(trigger, { self }).some(({ rule }) => rule.if?.some((fact) => fact.startsWith('against'))),
  )
}

export function chooseCharacteristic(initial: Characteristic, ctx: Context): Characteristic {
  const options = CHARACTERISTICS.map((value) => ({ value, text: say(`characteristic.${value}`) }))
  return ctx.one({ name: 'characteristic', text: '', initial, options })
}

function chooseWhat(
  testers: Fighter[],
  ctx: Context,
  question: { text: Text; initial: Characteristic } = { text: say('ruling.test'), initial: 'wp' },
): TestSpec {
  const own = new Set(
    testers.flatMap(({ creature }) => creature.skills.flatMap(({ id, name }) => (id ? [] : (name ?? [])))),
  )
  const options = [
    ...CHARACTERISTICS.map((value) => ({ value, text: say(`characteristic.${value}`) })),
    ...keysOf(SKILLS).map((value) => ({ value, text: say(`skill.${value}`) })),
    ...[...own].map((name) => ({ value: OWN_SKILL + name, text: name })),
  ]
  const what = ctx.one<string>({ name: 'what', ...question, options })
  if (isKeyOf(SKILLS, what)) return skillTest(what, RULE)

  const characteristic = CHARACTERISTICS.find((key) => key === what)
  if (characteristic) return { rule: RULE, characteristic }
  return {
    rule: RULE,
    characteristic: chooseCharacteristic('int', ctx),
    skill: { name: what.slice(OWN_SKILL.length) },
  }
}
