import { groupBy, repeatsIn } from '@shared/lists'
import type { Text } from '@shared/locales/message'
import type { Step } from '@shared/rules/fight/step'

export interface Line {
  /** Stays the same while the card is edited, so that a field keeps its focus. */
  key: string
  kind: Step['kind']
  steps: { key: string; step: Step }[]
}

/** Nothing after the first die that is still to be typed, but for initiative: players call theirs in any order. */
export function knownSteps(steps: readonly Step[], awaited: string | undefined): Step[] {
  const last = steps.findIndex((step) => step.kind === 'roll' && step.id === awaited)
  const isInitiative = (step: Step): boolean => step.kind === 'roll' && step.id.startsWith('initiative/')
  return steps.filter((step, index) => last < 0 || index <= last || isInitiative(step))
}

/** Steps as the card lays them out: a run of choices is one toolbar, and inline steps join their line. */
export function linesOf(steps: readonly Step[]): Line[] {
  const lines: Line[] = []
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

/** Lines that ask the same of several, such as initiative, get one width of label: in letters, by line key. */
export function labelWidths(lines: readonly Line[], words: (text: Text) => string): Map<string, number> {
  const labelled = lines.flatMap(({ key, steps: [first] }) => {
    const step = first?.step
    const fits = step?.kind === 'roll' || (step?.kind === 'choice' && step.control.type === 'number')
    return fits ? [{ key, asks: step.id.split('/').at(-1), letters: words(step.text).length }] : []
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

/** A sum that counts out the dice of a test. It opens a block, with the number to beat and the dice below it. */
export function isPool(lines: readonly Line[], index: number): boolean {
  const [line, next, after] = lines.slice(index, index + 3)
  const first = (next?.kind === 'need' ? after : next)?.steps[0]?.step
  return line?.kind === 'sum' && first?.kind === 'roll' && first.text === '' && first.look !== undefined
}

function joins(step: Step, { kind, steps }: Line): boolean {
  if (step.inline) return true
  // A plain verdict that cites no rule of its own, such as a miss, belongs to the test before it.
  if (kind === 'need' && step.kind === 'outcome') return step.tone === 'plain' && !step.rule
  const previous = steps.at(-1)?.step
  return (
    kind === 'choice' &&
    step.kind === 'choice' &&
    previous?.kind === 'choice' &&
    (causeOf(step.id) === causeOf(previous.id) || (step.text === '' && step.control.type === 'number'))
  )
}

/** Choices about different targets, such as `at/kael/shots`, go on different lines. */
function causeOf(id: string): string {
  return id.split('/').slice(0, -1).join('/')
}

/** Where like foes attack together: the opening choices in which one only follows an earlier one. */
export function echoesIn(steps: Step[]): Step[] {
  const opening = steps.filter((step) => step.kind === 'choice').filter(({ id }) => !id.split('/')[2])
  return repeatsIn(opening, ({ id, control }) => `${id.split('/')[1]}=${control.value}`)
}
