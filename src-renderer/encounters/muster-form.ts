import { computed, reactive, ref, watch, type ComputedRef, type Ref } from 'vue'
import { readMusterLine } from '@shared/bestiary/muster-line'
import type { Summary } from '@shared/bestiary/search'
import { keysOf } from '@shared/lists'
import type { Side } from '@shared/rules/fight/scene'
import type { Creature } from '@shared/rules/games'
import { slug } from '@shared/text'
import { useNavigation } from '../app/navigation'
import { useBestiary } from '../bestiary/bestiary'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import { newId } from '../ids'

export interface How {
  count: number
  grouped: boolean
  groupSize: number
  side: Side
  hidden: boolean
  /** Empty for at once. */
  arrives: number | ''
}

interface MusterForm {
  text: Ref<string>
  how: How
  /** What is left of the line once the rest has been read. */
  name: ComputedRef<string>
  found: ComputedRef<Summary[]>
  add(creature: Creature): void
}

/** What is typed fills in the fields, which the GM can also set by hand. */
export function useMusterForm(): MusterForm {
  const [bestiary, card, navigation] = [useBestiary(), useCard(), useNavigation()]
  const { usualSize } = PANELS[navigation.system].group
  const usual: How = {
    count: 1,
    grouped: false,
    groupSize: usualSize,
    side: 'foes',
    hidden: false,
    arrives: '',
  }
  const [text, how] = [ref(''), reactive({ ...usual })]

  const search = (query: string): Summary[] =>
    bestiary.search(query).filter(({ system }) => system === navigation.system)
  const line = computed(() =>
    readMusterLine(text.value, (words) => slug(search(words)[0]?.name ?? '') === slug(words)),
  )
  const typed = computed((): Partial<How> => ({ ...line.value, grouped: line.value.groupWord !== undefined }))
  for (const field of keysOf(usual)) {
    watch(
      () => typed.value[field],
      (value) => Object.assign(how, { [field]: value ?? usual[field] }),
      { flush: 'sync' },
    )
  }

  const found = computed(() => {
    const { query, groupWord } = line.value
    return [...new Set([...(groupWord ? search(`${query} ${groupWord}`) : []), ...search(query)])]
  })

  function add(creature: Creature): void {
    const { count, side, hidden, grouped, groupSize, arrives } = how
    const group = grouped ? groupSize : undefined
    card.run({
      type: 'add-creatures',
      id: newId(),
      creature,
      count,
      side,
      hidden,
      group,
      arrives: arrives || undefined,
    })
    text.value = ''
    Object.assign(how, usual)
  }

  return { text, how, name: computed(() => line.value.query), found, add }
}
