import { groupBy, repeatsIn } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import { isSwitch } from '@shared/rules/abilities/in-force'
import { isByHand } from '@shared/rules/fight/by-hand'
import type { Step } from '@shared/rules/fight/step'

export interface CardLine {
  /** Stays the same while the card is edited, so that a field keeps its focus. */
  key: string
  kind: Step['kind']
  steps: { key: string; step: Step }[]
}

/**
 * The steps up to the first die that is still to be typed. Initiative rolls all show: players call them in any
 * order. So does what is switched off.
 */
export function knownSteps(steps: readonly Step[], awaited: string | undefined): Step[] {
  const last = steps.findIndex((step) => step.kind === 'roll' && step.id === awaited)
  const isInitiative = (step: Step): boolean => step.kind === 'roll' && step.id.startsWith('initiative/')
  const isOff = (step: Step): boolean => step.kind === 'choice' && isSwitch(step.id)
  return steps.filter((step, index) => last < 0 || index <= last || isInitiative(step) || isOff(step))
}

/** Steps as the card lays them out: a run of choices is one toolbar, and inline steps join their line. */
export function linesOf(steps: readonly Step[]): CardLine[] {
  const lines: CardLine[] = []
  let [anchor, since] = ['', 0]
  for (const step of steps) {
    if ('id' in step) [anchor, since] = [step.id, 0]
    const keyed = { key: 'id' in step ? step.id : `${anchor}+${++since}`, step }
    const line = lines.at(-1)
    if (line && line.kind !== 'heading' && joins(step, line)) line.steps.push(keyed)
    else lines.push({ key: '', kind: step.kind, steps: [keyed] })
  }
  for (const line of lines)
    line.key = (line.steps.find(({ step }) => 'id' in step) ?? line.steps[0])?.key ?? ''
  return lines
}

/**
 * Label widths in letters, by line key, to align the lines that ask several combatants the same, such as
 * initiative.
 */
export function labelWidths(
  lines: readonly CardLine[],
  translate: (text: Text) => string,
): Map<string, number> {
  const labelled = lines.flatMap(({ key, steps: [first] }) => {
    const step = first?.step
    const fits = step?.kind === 'roll' || (step?.kind === 'choice' && step.control.type === 'number')
    return fits ? [{ key, asks: step.id.split('/').at(-1), letters: translate(step.text).length }] : []
  })
  const alike = groupBy(labelled, ({ asks }) => asks).filter((group) =>
    group.some(({ letters }) => letters !== group[0].letters),
  )
  return new Map(
    alike.flatMap((group) => {
      const widest = Math.max(...group.map(({ letters }) => letters))
      return group.map(({ key }) => [key, widest])
    }),
  )
}

/** Whether the line adds up a dice pool. Such a line heads a block, with the target number and the dice below it. */
export function isPool(lines: readonly CardLine[], index: number): boolean {
  const [line, next, after] = lines.slice(index, index + 3)
  const first = (next?.kind === 'need' ? after : next)?.steps[0]?.step
  return line?.kind === 'sum' && first?.kind === 'roll' && first.text === '' && first.look !== undefined
}

/** What to call a pool's dice when they are pinned apart from the lines above that name them. Empty for other lines. */
export function captionOf(
  lines: readonly CardLine[],
  index: number,
  translate: (text: Text) => string,
): string {
  const first = lines[index]?.steps[0]?.step
  if (first?.kind !== 'roll' || first.text !== '' || !first.look) return ''
  const start = lines.findLastIndex(({ kind }, at) => at < index && kind !== 'sum' && kind !== 'need') + 1
  const sums = lines
    .slice(start, index)
    .flatMap(({ steps: [each] }) => (each && 'terms' in each.step ? each.step : []))
  const dn = sums.findLastIndex(({ kind }) => kind === 'need')
  return (dn > 0 ? sums.slice(dn - 1, dn + 1) : sums.slice(-1))
    .map(({ kind, text, total }) =>
      kind === 'need' ? `${translate(say('card.needs'))} ${total}` : translate(text),
    )
    .filter(Boolean)
    .join(' · ')
}

/**
 * Whose choice each line holds, by line key, on a card that asks about several fighters. A pinned line stands apart from
 * those that would tell. `names` are by the fighter's id, which is a part of the choice's.
 */
export function ownersOf(
  lines: readonly CardLine[],
  names: ReadonlyMap<string, string>,
  translate: (text: Text) => string,
): Map<string, string> {
  const owned = lines.flatMap(({ key, steps: [first] }) => {
    if (first?.step.kind !== 'choice') return []
    const { id, text } = first.step
    const name = names.get(id.split('/').findLast((part) => names.has(part)) ?? '')
    if (!name) return []
    const label = translate(text)
    return [{ key, name, isSaid: label.includes(name) || [...names.values()].includes(label) }]
  })
  const areSeveral = owned.some(({ name }) => name !== owned[0]?.name)
  return new Map(owned.flatMap(({ key, name, isSaid }) => (areSeveral && !isSaid ? [[key, name]] : [])))
}

/** Whether Enter would settle a choice on this line. A by-hand field at 0 adds nothing, so it is no choice. */
export function hasOpenChoice({ steps }: CardLine): boolean {
  return steps.some(
    ({ step }) => step.kind === 'choice' && !step.rare && !(step.control.value === 0 && isByHand(step)),
  )
}

function joins(step: Step, { kind, steps }: CardLine): boolean {
  if (step.inline) return true
  // A plain outcome with no rule of its own, such as a miss, goes on the line of the test before it.
  if (kind === 'need' && step.kind === 'outcome') return step.tone === 'plain' && !step.rule
  const previous = steps.at(-1)?.step
  return (
    kind === 'choice' &&
    step.kind === 'choice' &&
    previous?.kind === 'choice' &&
    (causeOf(step.id) === causeOf(previous.id) ||
      (step.control.type === 'flag' && previous.control.type === 'flag') ||
      (step.text === '' && step.control.type === 'number'))
  )
}

/** Choices about different targets, such as `at/kael/shots`, go on different lines. */
function causeOf(id: string): string {
  return id.split('/').slice(0, -1).join('/')
}

/** In an attack by several like foes, the opening choices that only repeat an earlier attacker's. */
export function repeatedChoicesIn(steps: Step[]): Step[] {
  const opening = steps.filter((step) => step.kind === 'choice').filter(({ id }) => !id.split('/')[2])
  return repeatsIn(opening, ({ id, control }) => `${id.split('/')[1]}=${control.value}`)
}
