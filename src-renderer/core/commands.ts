import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef, watch } from 'vue'
import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { say, type Text } from '@shared/locales/message'
import { call } from './bridge'
import { keyLabel, hasOwnUndo, isKeyTaken, chordOf, noteTyping } from './keys'
import { useNotices } from './notices'
import { lagging } from './paint-first'

/** `key` is the index of the pressed key in the command's `keys`. */
type Run = (key: number) => unknown

interface Binding {
  id: CommandId
  run: Run
  when?(): unknown
}

/** A line of a menu or of the palette. */
export interface MenuItem {
  text: Text
  run(): unknown
  keys?: string
  /** In the palette, typing this name puts the line ahead of others that merely begin with it. */
  name?: string
  /** In the palette, it only explains, so the lines that do something come first. */
  explains?: boolean
}

/** Binds handlers to `COMMANDS`. A command runs its newest binding whose `when` holds. */
export const useCommands = defineStore('commands', () => {
  const notices = useNotices()
  const bindings = shallowRef<Binding[]>([])
  /** What the palette holds besides the commands, such as the actor's weapons. */
  const sources = shallowRef<((query: string) => MenuItem[])[]>([])

  const bound = (id: CommandId): Binding | undefined =>
    bindings.value.findLast((each) => each.id === id && (!each.when || each.when()))
  const can = (id: CommandId): boolean => bound(id) !== undefined

  async function run(id: CommandId, key = 0): Promise<void> {
    try {
      await bound(id)?.run(key)
    } catch (error) {
      notices.fail(error)
    }
  }

  function itemsFor(ids: CommandId[]): MenuItem[] {
    return ids
      .filter(can)
      .map((id) => ({ text: say(`command.${id}`), keys: keysFor(id), run: () => run(id) }))
  }

  window.addEventListener('input', noteTyping)
  window.addEventListener('keydown', (event) => {
    const name = chordOf(event)
    const id = COMMAND_IDS.find((each) => COMMANDS[each].keys?.includes(name) && can(each))
    if (!id || event.defaultPrevented || isKeyTaken(event, name, COMMANDS[id])) return
    event.preventDefault()
    void run(id, COMMANDS[id].keys?.indexOf(name))
  })

  window.muster.onCommand((id) => {
    // On macOS the menu gets the keys that the page left to a text field.
    if (COMMANDS[id].yields && hasOwnUndo(document.activeElement)) document.execCommand(id)
    else if (COMMANDS[id].overDialogs || !document.querySelector('dialog[open]')) void run(id)
  })
  const enabled = lagging(() => COMMAND_IDS.filter((id) => !COMMANDS[id].keyOnly && can(id)))
  watch(
    () => enabled.value.join(),
    () => call('menu:enable', enabled.value),
    { flush: 'post' },
  )

  return { bindings, sources, enabled, can, run, itemsFor }
})

/** Binds handlers to commands until the calling component unmounts. */
export function bindCommands(work: Partial<Record<CommandId, Run | Omit<Binding, 'id'>>>): void {
  const commands = useCommands()
  const own = COMMAND_IDS.flatMap((id): Binding[] => {
    const given = work[id]
    return given ? [typeof given === 'function' ? { id, run: given } : { id, ...given }] : []
  })
  commands.bindings = [...commands.bindings, ...own]
  onScopeDispose(() => (commands.bindings = commands.bindings.filter((each) => !own.includes(each))))
}

export function offerInPalette(source: (query: string) => MenuItem[]): void {
  const commands = useCommands()
  commands.sources = [...commands.sources, source]
  onScopeDispose(() => (commands.sources = commands.sources.filter((each) => each !== source)))
}

/** A command's key as it is printed: `Ctrl K`, `↑↓` or `1–9`. */
export function keysFor(id: CommandId): string | undefined {
  const { keys = [], keyOnly } = COMMANDS[id]
  const [first, second] = keys.map(keyLabel)
  if (keys.length > 2) return `${first}–${keys.at(-1)?.at(-1)}`
  return keyOnly && second ? `${first}${second.at(-1)}` : first
}
