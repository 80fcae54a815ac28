import { computed, reactive, ref, watch, type ComputedRef, type Ref } from 'vue'
import { readMusterLine, stemsOf, type MusterLine } from '@shared/bestiary/muster-line'
import type { CreatureSummary } from '@shared/bestiary/search'
import { keysOf } from '@shared/lists'
import type { Side } from '@shared/rules/fight/scene'
import { slug } from '@shared/text'
import { useNavigation } from '../core/navigation'
import { useBestiary } from '../bestiary/bestiary'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import { newId } from '../core/ids'

export interface AddOptions {
  count: number
  grouped: boolean
  groupSize: number
  side: Side
  named: boolean
  hidden: boolean
  /** The round in which they arrive. Empty means at once. */
  arrives: number | ''
}

interface AddForm {
  text: Ref<string>
  options: AddOptions
  /** The creature's name: the typed line without its count and keywords. */
  name: ComputedRef<string>
  found: ComputedRef<CreatureSummary[]>
  /** Adds the creature with the current options. Without a summary, adds a blank creature called `name`. */
  add(summary: CreatureSummary | undefined): Promise<void>
}

/** The form that adds combatants. The typed line fills in the options, which the GM can also set by hand. */
export function useAddForm(): AddForm {
  const [bestiary, card, navigation] = [useBestiary(), useCard(), useNavigation()]
  const {
    group: { usualSize },
    blankCreature,
  } = PANELS[navigation.system]
  const usual: AddOptions = {
    count: 1,
    grouped: false,
    groupSize: usualSize,
    side: 'foes',
    named: false,
    hidden: false,
    arrives: '',
  }
  const [text, options] = [ref(''), reactive({ ...usual })]

  const search = (query: string): CreatureSummary[] => bestiary.searchGame(navigation.system, query)
  const line = computed(() =>
    readMusterLine(text.value, (words) => slug(search(words)[0]?.name ?? '') === slug(words)),
  )
  const typed = computed((): Partial<AddOptions> => ({
    ...line.value,
    grouped: line.value.groupWord !== undefined,
  }))
  for (const field of keysOf(usual)) {
    watch(
      () => typed.value[field],
      (value) => Object.assign(options, { [field]: value ?? usual[field] }),
      { flush: 'sync' },
    )
  }

  function matching({ query, count, groupWord }: MusterLine): CreatureSummary[] {
    const asTyped = [...new Set([...(groupWord ? search(`${query} ${groupWord}`) : []), ...search(query)])]
    return asTyped.length === 0 && (count || groupWord) ? search(stemsOf(query)) : asTyped
  }
  const found = computed(() => matching(line.value))

  async function add(picked: CreatureSummary | undefined): Promise<void> {
    const [written, read, { grouped, groupSize, arrives, ...rest }] = [text.value, line.value, options]
    const { scope } = navigation
    // Cleared before the stat block is fetched, since the GM may already be typing the next line.
    text.value = ''
    Object.assign(options, usual)
    try {
      // A line typed before the bestiary has loaded still finds its foe.
      const summary = bestiary.loaded ? picked : await bestiary.sync().then(() => matching(read)[0])
      const creature = summary ? await bestiary.creature(summary) : blankCreature(newId(), read.query)
      const [id, group] = [newId(), grouped ? groupSize : undefined]
      if (navigation.scope !== scope) return
      card.run({ type: 'add-creatures', id, creature, group, arrives: arrives || undefined, ...rest })
    } catch (error) {
      text.value ||= written
      throw error
    }
  }

  return { text, options, name: computed(() => line.value.query), found, add }
}
