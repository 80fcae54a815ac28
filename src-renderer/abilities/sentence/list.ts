import { nextTick, useTemplateRef, type Ref } from 'vue'
import { useForm } from '../../editor/form'

interface ListEdits<Item> {
  set(index: number, item: Item): void
  add(item: Item): Promise<void>
  remove(index: number): Promise<void>
}

/**
 * Edits a list by replacing it, since it may be Muster's own reading. The focus follows: the element called `list`
 * holds an `.item` for each, and then the control that adds one.
 */
export function useList<Item>(items: Ref<Item[]>, path: () => string): ListEdits<Item> {
  const [form, list] = [useForm(), useTemplateRef<HTMLElement>('list')]

  async function focus(selector: string): Promise<void> {
    await nextTick()
    const control = list.value?.querySelector<HTMLElement>(`:scope > ${selector}`)
    control?.focus()
    // Focus alone would bring only a new rule's first line into view.
    control?.closest('.item')?.scrollIntoView({ block: 'nearest' })
  }

  return {
    set: (index, item) => (items.value = items.value.with(index, item)),
    add(item) {
      const index = items.value.length
      items.value = [...items.value, item]
      return focus(`.item:nth-child(${index + 1}) .head`)
    },
    remove(index) {
      const rest = [...items.value]
      form.removeEntry(path(), rest, index)
      items.value = rest
      return focus('.add')
    },
  }
}

/** A copy with these fields changed. One that is undefined is left out, as in a file. */
export function changed<Value extends object>(value: Value, fields: Partial<Value>): Value {
  return Object.fromEntries(
    Object.entries({ ...value, ...fields }).filter(([, each]) => each !== undefined),
  ) as Value
}
